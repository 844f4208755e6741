#include "core/scene/properties/property.h"
#include "tests/support/entry.h"

#include <algorithm>

namespace luxbench::test::property_table_test {

class PropertyTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachHandleIsOnExactlyOneRow()
    {
        for (int number = static_cast<int>(PropertyId::None) + 1;
             number < static_cast<int>(PropertyId::Count); ++number) {
            const auto id = static_cast<PropertyId>(number);
            const auto rows = std::ranges::count(properties(), id, &Property::id);
            QVERIFY2(rows == 1, qPrintable(QString("PropertyId %1 is on %2 rows").arg(number).arg(rows)));
            QCOMPARE(propertyFor(id).id, id);
        }
    }
};

const Entry entry("property_table_test", runCases<PropertyTableTest>);

} // namespace luxbench::test::property_table_test

#include "property_table_test.moc"
