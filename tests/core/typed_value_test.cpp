#include "core/base/maths.h"
#include "core/scene/edits/typed_edits.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

namespace luxbench::test::typed_value_test {

class TypedValueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sumsAndUnits_data()
    {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("expected");
        const auto add = [](const char* text, const char* unit, double expected) {
            QTest::newRow(text) << unit << expected;
        };
        add("800*2", "", 1600.0);
        add("1/60", "", 1.0 / 60.0);
        add("2 + 3 * (4 - 6) / -2", "", 5.0);
        add("10-2-3", "", 5.0);
        add("2,5*2", "", 5.0);
        add("1.5e3", "", 1500.0);
        add("−3×2", "", -6.0);
        add("2.5m", "cm", 250.0);
        add("1/2 M", "cm", 50.0);
        add("2m+30", "cm", 230.0);
        add("6ft+1in", "cm", 185.42);
        add("10 fc", "lx", 107.639104);
        add("45°", "°", 45.0);
        add("3200k", "K", 3200.0);
        add("20 cd/m2", "cd/m²", 20.0);
        add("3.6km/h", "cm/s", 100.0);
        add("+1 stop", "lx", 200.0);
        add("-2 stops", "cd", 25.0);
        add("+1/2 stop", "EV", 100.5);
        add("2 stops", "stops", 2.0);
    }

    void sumsAndUnits()
    {
        QFETCH(QString, unit);
        QFETCH(double, expected);
        const TypedField field{unit.toStdString(), 100.0, stopEffectOf(unit.toStdString())};
        QCOMPARE_NEAR(valueOf(parseTypedValue(QTest::currentDataTag(), field)), expected, 1e-8);
    }

    void whatIsUnclearIsRefused()
    {
        const TypedField length{"cm", 100.0};
        for (const char* text : {"", "abc", "2*", "(2", "2)", "2 3", "2m*2m", "1,500", "1/0", "1e99", "800lm",
                                 "+1 stop", "2m30"}) {
            QVERIFY2(!parseTypedValue(text, length), text);
        }
        QVERIFY(!parseTypedValue(std::string(100000, '(') + "1", length));
    }

    void aCameraIsTypedAsPhotographersWriteIt()
    {
        const Actor volume{.body = Volume()};
        const auto typed = [&volume](ExposureField field, const char* text, bool hasRange = true) {
            return valueOf(typedValueFor(volume, propertyFor(field), text, {.hasExtendedRange = hasRange}));
        };
        QCOMPARE(typed(ExposureField::ShutterSpeed, "1/125"), 125.0);
        QCOMPARE(typed(ExposureField::ShutterSpeed, "125"), 125.0);
        QCOMPARE(typed(ExposureField::ShutterSpeed, "2 s"), 0.5);
        QCOMPARE(typed(ExposureField::ShutterSpeed, "+1 stop"), 30.0);
        QCOMPARE(typed(ExposureField::Aperture, "f/2,8"), 2.8);
        QCOMPARE(typed(ExposureField::Aperture, "+2 stops"), 2.0);
        QCOMPARE(typed(ExposureField::MaxBrightness, "+1 stop"), 21.0);
        QCOMPARE(typed(ExposureField::MaxBrightness, "+1 stop", false), 16.0);
    }

    void intensityTakesAnyUnitAndAnswersInItsOwn()
    {
        Actor bulb{.body = Light{.intensity = 3.0, .unit = IntensityUnit::Candelas}};
        const auto typed = [&bulb](const char* text) {
            return typedValueFor(bulb, propertyFor("intensity"), text, {});
        };
        QCOMPARE_NEAR(valueOf(typed("800lm")), 800.0 / (4.0 * pi), 1e-9);
        QCOMPARE(valueOf(typed("3ev")), 8.0);
        QCOMPARE(valueOf(typed("5000 unitless")), 8.0);
        QCOMPARE(valueOf(typed("+1 stop")), 6.0);
        bulb.light()->unit = IntensityUnit::Ev;
        QCOMPARE(valueOf(typed("+1 stop")), 4.0);
        bulb.light()->usesInverseSquare = false;
        QVERIFY(!typed("800lm"));
    }
};

const Entry entry("typed_value_test", runCases<TypedValueTest>);

} // namespace luxbench::test::typed_value_test

#include "typed_value_test.moc"
