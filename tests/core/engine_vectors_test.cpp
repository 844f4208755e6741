#include "core/base/files.h"
#include "core/base/maths.h"
#include "core/engine/emitter.h"
#include "core/engine/exposure.h"
#include "core/engine/falloff.h"
#include "core/engine/sky.h"
#include "core/engine/units.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace luxbench::test::engine_vectors_test {
using Json = nlohmann::json;

namespace {

constexpr double tolerance = 1e-6;

Json rowsOf(const char* block)
{
    Json rows = Json::parse(valueOf(readFile(dataPath("engine_vectors.json")))).at(block);
    if (rows.empty()) {
        throw std::runtime_error("an empty block would test nothing");
    }
    return rows;
}

Vec3 vectorOf(const Json& list)
{
    return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

Light spotWith(double inner, double outer)
{
    return {.kind = LightKind::Spot, .innerCone = Degrees(inner), .outerCone = Degrees(outer)};
}

double luxFrom(Light light, const Json& in)
{
    light.unit = IntensityUnit::Candelas;
    light.intensity = in.at("I");
    light.attenuationRadius = Centimetres(in.at("R"));
    return illuminance(makeEmitter(light, {}, newestEngine()), vectorOf(in.at("P")), vectorOf(in.at("N")))
        .value();
}

} // namespace

/// The reference vectors, and the figures that third parties measured in an editor.
class EngineVectorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void candelas()
    {
        for (const Json& row : rowsOf("candela")) {
            const Json& in = row.at("in");
            const std::string kind = in.at("kind");
            Light light = spotWith(in.value("inner", 0.0), in.value("outer", 44.0));
            light.kind = kind == "point"  ? LightKind::Point
                         : kind == "spot" ? LightKind::Spot
                                          : LightKind::Rect;
            light.unit = valueOf(findUnit(in.at("units").get<std::string>()));
            light.intensity = in.at("v");
            light.sourceRadius = Centimetres(in.value("r", 0.0));
            light.sourceLength = Centimetres(in.value("length", 0.0));
            light.sourceWidth = Centimetres(in.value("w", 64.0));
            light.sourceHeight = Centimetres(in.value("h", 64.0));
            const EngineVersion& version = engine(in.contains("legacy_ev") ? "5.5"
                                                  : in.contains("cap")     ? "5.8"
                                                                           : "5.6");
            QCOMPARE_NEAR(valueOf(candelasOf(light, version)).value(), row.at("cd"), tolerance);
        }
    }

    void radius()
    {
        for (const Json& row : rowsOf("window")) {
            QCOMPARE_NEAR(radiusWindow(Centimetres(row.at("d_over_R")), Centimetres(1.0)).value(),
                          row.at("w"), tolerance);
        }
        for (const Json& row : rowsOf("radius_for_kept_fraction")) {
            QCOMPARE_NEAR(radiusKeeping(Fraction(row.at("kept")), Centimetres(1.0)).value(),
                          row.at("R_over_d"), tolerance);
        }
        QCOMPARE_NEAR(radiusLosingAtMost(Lux(1.0), Candelas(100.0)).value(), 100.0 * std::sqrt(108.87), 1e-4);
    }

    void cones()
    {
        for (const Json& row : rowsOf("spot_mask")) {
            const Cone cone = coneOf(spotWith(row.at("inner"), row.at("outer")), newestEngine());
            QCOMPARE_NEAR(coneMask(cone, std::cos(toRadians(Degrees(row.at("angle"))))), row.at("mask"),
                          tolerance);
        }
        for (const Json& row : rowsOf("spot_flux")) {
            Light light = spotWith(row.at("inner"), row.at("outer"));
            light.unit = IntensityUnit::Lumens;
            light.intensity = 1.0;
            const Emitter emitter = makeEmitter(light, {}, newestEngine());
            QCOMPARE_NEAR(valueOf(emittedFlux(emitter)).value(), row.at("emitted_over_nominal"), tolerance);
            QCOMPARE_NEAR(halfPeakAngle(emitter.cone).value(), row.at("half_peak_deg"), tolerance);
        }
    }

    void pointAndSpotLux()
    {
        for (const Json& row : rowsOf("point_lux")) {
            const Json& in = row.at("in");
            Light light = in.contains("cones") ? spotWith(in["cones"][0], in["cones"][1]) : Light();
            light.sourceRadius = Centimetres(in.value("r", 0.0));
            light.sourceLength = Centimetres(in.value("length", 0.0));
            light.usesInverseSquare = !in.contains("exponent");
            light.falloffExponent = in.value("exponent", 8.0);
            QCOMPARE_NEAR(luxFrom(light, in), row.at("lux"), tolerance);
        }
    }

    void rectLux()
    {
        for (const Json& row : rowsOf("rect_lux")) {
            const Json& in = row.at("in");
            const Light light{.kind = LightKind::Rect,
                              .sourceWidth = Centimetres(in.at("w")),
                              .sourceHeight = Centimetres(in.at("h")),
                              .barnDoorAngle = Degrees(in.value("angle", 88.0)),
                              .barnDoorLength = Centimetres(in.value("length", 20.0))};
            QCOMPARE_NEAR(luxFrom(light, in), row.at("lux"), tolerance);
        }
    }

    void colour()
    {
        for (const Json& row : rowsOf("kelvin")) {
            for (const auto& [key, version] : {std::pair("unclamped", "5.2"), {"clamped", "5.4"}}) {
                const Vec3 colour = temperatureColour(Kelvin(row.at("T")), engine(version)).matrix();
                QVERIFY2(colour.isApprox(vectorOf(row.at(key)), tolerance), row.dump().c_str());
            }
        }
        for (const Json& row : rowsOf("srgb8_to_linear")) {
            QCOMPARE_NEAR(toLinear({.red = row.at("byte")})[0], row.at("linear"), tolerance);
        }
    }

    void exposure()
    {
        for (const Json& row : rowsOf("camera_ev100")) {
            QCOMPARE_NEAR(ev100FromCamera({row.at("fstop"), row.at("shutter"), row.at("iso")}).value(),
                          row.at("ev100"), tolerance);
        }
        for (const Json& row : rowsOf("ev100_for_lux")) {
            QCOMPARE_NEAR(ev100ForMiddleGrey(Lux(row.at("lux")), Stops(), {}).value(), row.at("ev100"),
                          tolerance);
        }
        for (const Json& row : rowsOf("exposure")) {
            using enum ExposureField;
            const Json& in = row.at("in");
            const ProjectSettings project{.hasExtendedRange = in.value("extended", true),
                                          .lensAttenuation = in.value("q", 0.78)};
            ExposureSettings settings = engineDefaultExposure(project.hasExtendedRange);
            settings[Method] = static_cast<double>(in.at("method") == "manual" ? MeteringMode::Manual
                                                                               : MeteringMode::Histogram);
            settings[ApplyPhysicalCamera] = in.value("physical", true) ? 1.0 : 0.0;
            for (const auto& [key, field] :
                 {std::pair("bias", Bias), {"lo", MinBrightness}, {"hi", MaxBrightness}}) {
                settings[field] = in.value(key, settings[field]);
            }
            const Nits whitePoint =
                adaptedWhitePoint(whitePointRange(settings, project), Nits(in.value("avg", 0.0)));
            QCOMPARE_NEAR(whitePoint.value(), row.at("out").at("white_point"), tolerance);
            QCOMPARE_NEAR(exposureScale(whitePoint, settings.bias()), row.at("out").at("scale"), tolerance);
        }
    }

    void filmCurve()
    {
        for (const Json& row : rowsOf("film_grey")) {
            QCOMPARE_NEAR(filmResponse({}, row.at("x")), row.at("y"), tolerance);
            QCOMPARE_NEAR(displayLevel({}, row.at("x")), row.at("srgb8"), tolerance);
        }
        for (const Json& row : rowsOf("film_grey_custom")) {
            const Json& in = row.at("in");
            QCOMPARE_NEAR(
                filmResponse({in.at("m"), in.at("toe"), in.at("sh"), in.at("bc"), in.at("wc")}, in.at("x")),
                row.at("y"), tolerance);
        }
    }

    void atmosphere()
    {
        for (const Json& row : rowsOf("transmittance")) {
            for (const auto& [key, version] : {std::pair("ue5", "5.0"), {"ue427", "4.27"}}) {
                const Rgb factor = sunFactor({}, Degrees(row.at("elevation")), engine(version));
                for (int channel = 0; channel < 3; ++channel) {
                    QCOMPARE_NEAR(factor[channel], vectorOf(row.at(key))[channel], tolerance);
                }
            }
        }
        QCOMPARE(luminanceOf(transmittance({}, Degrees(-90.0))), 0.0);
    }

    void measuredIntensities()
    {
        const auto candelas = [](const Light& light) {
            return valueOf(candelasOf(light, newestEngine())).value();
        };
        QCOMPARE_NEAR(candelas({.intensity = 5000.0}), 8.0, tolerance);
        QCOMPARE_NEAR(candelas({.intensity = 8.0}), 0.0128, tolerance);
        QCOMPARE_NEAR(candelas({.kind = LightKind::Spot,
                                .intensity = 1000.0,
                                .unit = IntensityUnit::Lumens,
                                .outerCone = Degrees(45.0)}),
                      543.4, 1e-4);
        QCOMPARE_NEAR(candelas({.kind = LightKind::Rect, .intensity = 10.0, .unit = IntensityUnit::Candelas}),
                      10.0, tolerance);

        // Rendered pixels: 1.035 of the Lambert value for a point light, and 2.04 to 2.07 for a rect.
        const Json in{{"I", 1000}, {"R", 1e5}, {"P", {200, 0, 0}}, {"N", {-1, 0, 0}}};
        const double ratio = luxFrom({.kind = LightKind::Rect,
                                      .sourceWidth = Centimetres(10.0),
                                      .sourceHeight = Centimetres(10.0)},
                                     in) /
                             luxFrom({}, in);
        QVERIFY(ratio > 2.04 / 1.035 && ratio < 2.07 / 1.035);
    }

    void measuredSunAndSky()
    {
        const Rgb sun = transmittance({}, Degrees(45.0));
        QVERIFY(sun.isApprox(Rgb(0.897, 0.78745, 0.62889), 2e-5));
        QCOMPARE_NEAR(engineLuminanceOf(sun, engine("5.3")), 0.80288, 2e-5);
        QCOMPARE_NEAR(engineLuminanceOf(sun, engine("5.8")), 0.7993, 2e-5);

        const Light sky{.kind = LightKind::Sky,
                        .intensity = 1.0,
                        .skySource = SkySource::SpecifiedCubemap,
                        .cubemap = std::string(stockDaylightCubemap)};
        QCOMPARE_NEAR(engineLuminanceOf(valueOf(skyIlluminanceFacingUp(sky)), engine("5.3")), 0.63782, 2e-5);
        QCOMPARE_NEAR(illuminance(makeEmitter(sky, {}, engine("5.8")), Vec3::Zero(), Vec3::UnitZ()).value(),
                      0.65107, 2e-5);
    }

    void versionsHaveTheirTraits()
    {
        QStringList rows;
        for (const EngineVersion& version : engineVersions()) {
            rows << QString::fromStdString(std::string(version.name)) + (version.hasEvUnit ? " ev" : "") +
                        (version.hasRectEvFault ? " fault" : "") + (version.hasNits ? " nits" : "") +
                        (version.usesRec709Luminance ? " 709" : "");
        }
        QCOMPARE(rows,
                 (QStringList{"4.27", "5.0", "5.1", "5.2", "5.3 ev fault", "5.4 ev fault", "5.5 ev fault 709",
                              "5.6 ev nits 709", "5.7 ev nits 709", "5.8 ev nits 709"}));
        QCOMPARE(&engine("UE_5.6.1"), &engine("5.6"));
        QVERIFY_CONTAINS(errorOf(findEngine("5.9")), "choose from 4.27 to 5.8");
    }
};

const Entry entry("engine_vectors_test", runCases<EngineVectorsTest>);

} // namespace luxbench::test::engine_vectors_test

#include "engine_vectors_test.moc"
