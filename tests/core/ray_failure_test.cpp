#include "core/solver/light_field.h"
#include "core/solver/rays/embree.h"
#include "core/solver/rays/scene_geometry.h"
#include "tests/support/entry.h"
#include "tests/support/level_scenes.h"

namespace luxbench::test::ray_failure_test {

class RayFailureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmbreeErrorIsThrownAndTheNextTryWorks()
    {
        const LightField field = lightFieldOf(levelOf(cubeText("Crate", 0, 150) + lampText("Lamp", 900)));
        rtcSetDeviceMemoryMonitorFunction(
            embree::device(), [](void*, ssize_t bytes, bool) { return bytes <= 0; }, nullptr);
        QVERIFY_THROWS_EXCEPTION(std::exception, std::ignore = field.geometry->tracer());
        rtcSetDeviceMemoryMonitorFunction(embree::device(), nullptr, nullptr);
        QCOMPARE(illuminance(field, Vec3::Zero(), Vec3::UnitZ()).value(), 0.0);
    }
};

const Entry entry("ray_failure_test", runCases<RayFailureTest>);

} // namespace luxbench::test::ray_failure_test

#include "ray_failure_test.moc"
