#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <limits>

namespace luxbench::test::not_a_number_test {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

bool passesAsAccurate(std::initializer_list<double> errors)
{
    double worst = 0.0;
    for (const double error : errors) {
        worst = maxKeepingNan(worst, error);
    }
    return worst < 0.01;
}

} // namespace

/// The accuracy tests rest on these.
class NotANumberTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneNanAnywhereFailsABoundOnTheWorstError()
    {
        QVERIFY(passesAsAccurate({0.001, 0.002, 0.001}));
        QVERIFY(!passesAsAccurate({0.001, 0.02, 0.001}));
        QVERIFY(!passesAsAccurate({notANumber, 0.002, 0.001}));
        QVERIFY(!passesAsAccurate({0.001, notANumber, 0.001}));
        QVERIFY(!passesAsAccurate({0.001, 0.002, notANumber}));
    }

    void onlyFiniteNumbersAreNear()
    {
        QVERIFY(isNear(1.05, 1.0, 0.1));
        for (const double bad : {notANumber, infinity}) {
            QVERIFY(!isNear(bad, 1.0, 0.1));
            QVERIFY(!isNear(1.0, bad, 0.1));
            QVERIFY(!isNear(bad, bad, 0.1));
        }
    }
};

const Entry entry("not_a_number_test", runCases<NotANumberTest>);

} // namespace luxbench::test::not_a_number_test

#include "not_a_number_test.moc"
