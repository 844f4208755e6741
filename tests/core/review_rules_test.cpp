#include "core/base/files.h"
#include "core/review/review.h"
#include "core/review/rule.h"
#include "core/scene/edits/drawing.h"
#include "core/scene/edits/edits.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <set>

namespace luxbench::test::review_rules_test {
using enum ExposureField;

namespace {

/// The corridor, whose floor has a mean of 102.86 lx, exposed for that: EV100 log2(102.86/π) = 5.03.
struct Corridor {
    Scene scene = sceneAt(dataPath("corridor.t3d"));

    Corridor()
    {
        scene.workPlane = {.from = {0, -120}, .to = {2000, 120}};
        add(ActorKind::PostProcessVolume, "Global");
        hold(5.0);
        global()[Bias] = 0.0;
    }

    Actor& add(ActorKind kind, const std::string& label, const Vec3& at = {1000, 0, 150})
    {
        Actor& actor = *scene.find(placeActor(scene, kind, at));
        actor.label = label;
        return actor;
    }
    Actor& named(const std::string& label) { return *std::ranges::find(scene.actors, label, &Actor::label); }
    Actor& spotActor() { return scene.actors.front(); }
    Light& spot() { return *spotActor().light(); }
    ExposureOverrides& global() { return *named("Global").overrides(); }
    void hold(double limit) { global()[MinBrightness] = global()[MaxBrightness] = limit; }
    void use(std::string_view version) { scene.project.engine = &engine(version); }

    /// A 200 cm cube.
    Volume& addBounded(const std::string& label, double x, double priority, double limit)
    {
        Volume& volume = *add(ActorKind::PostProcessVolume, label, {x, 0, 150}).volume();
        volume.isUnbound = false;
        volume.priority = priority;
        volume.overrides[MinBrightness] = volume.overrides[MaxBrightness] = limit;
        return volume;
    }
    Light& addCandelas(ActorKind kind, const std::string& label, double candelas,
                       const Vec3& at = {9000, 0, 200})
    {
        Light& light = *add(kind, label, at).light();
        light.unit = IntensityUnit::Candelas;
        light.intensity = candelas;
        return light;
    }
    Actor& addSun(double lux)
    {
        Actor& sun = add(ActorKind::DirectionalLight, "Sun");
        sun.light()->intensity = lux;
        sun.light()->mobility = Mobility::Movable;
        sun.transform.rotation.pitch = Degrees(-90.0);
        return sun;
    }
    /// Its top is at `topCm`.
    Shape& addSlab(double topCm)
    {
        Actor& slab = add(ActorKind::Shape, "Slab");
        slab.transform = {{1000, 0, topCm - 5.0}, {}, {100, 100, 0.1}};
        return *slab.shape();
    }
};

constexpr double manual = static_cast<double>(MeteringMode::Manual);

/// `make` builds the case that fires, or its near miss.
struct Case {
    const char* code;
    const char* says;
    void (*make)(Corridor&, bool fires);
};

// NOLINTNEXTLINE(readability-function-cognitive-complexity): a table, whose rows do not nest.
std::vector<Case> exposureCases()
{
    return {
        {"exposure_priority_tie", "6 with Grade last, and 5 with Global last. Unreal 5.6 goes by load order",
         [](Corridor& level, bool fires) {
             level.use("5.6");
             Volume& grade = *level.add(ActorKind::PostProcessVolume, "Grade").volume();
             grade.overrides[fires ? MaxBrightness : FilmSlope] = fires ? 6.0 : 0.8;
         }},
        {"exposure_priority_tie", "Unreal 5.8 applies the larger first",
         [](Corridor& level, bool fires) {
             level.addBounded("A", 500, 1, 5.0);
             level.addBounded("B", fires ? 850 : 950, 1, 5.5);
         }},
        {"exposure_limits_ignored", "Min EV100 5, Max EV100 5, but the Manual metering set by Global",
         [](Corridor& level, bool fires) {
             level.global()[Method] = fires ? manual : static_cast<double>(MeteringMode::Basic);
         }},
        {"exposure_range_mismatch", "-2 gives a white point of -2 cd/m², not 0.25",
         [](Corridor& level, bool fires) {
             level.scene.project.hasExtendedRange = !fires;
             level.hold(-2.0);
         }},
        {"exposure_range_mismatch", "5 gives a white point of 5 cd/m², not 32",
         [](Corridor& level, bool fires) {
             level.scene.project.hasExtendedRange = false;
             level.hold(fires ? 5.0 : 18.0);
         }},
        {"exposure_range_mismatch", "Min EV100 0.03, Max EV100 8: this looks like cd/m²",
         [](Corridor& level, bool fires) {
             level.global()[MinBrightness] = fires ? 0.03 : 0.0;
             level.global()[MaxBrightness] = 8.0;
         }},
        {"exposure_min_above_max", "Min EV100 5.5 is above Max EV100 5",
         [](Corridor& level, bool fires) { level.global()[MinBrightness] = fires ? 5.5 : 4.5; }},
        {"exposure_min_above_max", "Min Brightness 40 is above Max Brightness 32",
         [](Corridor& level, bool fires) {
             level.scene.project.hasExtendedRange = false;
             level.hold(32.0);
             level.global()[MinBrightness] = fires ? 40.0 : 32.0;
         }},
        {"exposure_min_above_max", "Min EV100 6 from Inside is above Max EV100 5 from Global",
         [](Corridor& level, bool fires) {
             level.addBounded("Inside", 5000, 1, fires ? 6.0 : 5.0).overrides[MaxBrightness].reset();
         }},
        {"exposure_clamped", "mean of 103 lx needs EV100 5.03, but the limits stop at 6.1",
         [](Corridor& level, bool fires) { level.hold(fires ? 6.1 : 6.0); }},
        {"exposure_clamped", "a white picture",
         [](Corridor& level, bool fires) {
             level.hold(0.0);
             level.global()[Bias] = fires ? 0.0 : -5.0;
         }},
        {"exposure_clamped", "Manual holds 9.91",
         [](Corridor& level, bool fires) {
             level.global()[Method] = manual;
             level.global()[ShutterSpeed] = fires ? 60.0 : 2.0;
         }},
        {"exposure_clamped", "in Inside needs",
         [](Corridor& level, bool fires) { level.addBounded("Inside", fires ? 1000 : 5000, 1, 9.0); }},
        // A surface that emits 100 cd/m² fills the picture: log2(100/0.18) = 9.12.
        {"exposure_clamped", "that Shot meters needs EV100 9.1",
         [](Corridor& level, bool fires) {
             Shape& slab = level.addSlab(0.0);
             slab.hasAlbedo = true;
             slab.albedo = Fraction(0.0);
             slab.emission = Nits(100.0);
             Actor& shot = level.add(ActorKind::CineCamera, "Shot");
             shot.transform.rotation.pitch = Degrees(-90.0);
             (*shot.overrides())[MaxBrightness] = fires ? 7.0 : 9.0;
         }},
        // 0.18 × 1000 cd/m² is 7.49 on a histogram that ends at 4.
        {"exposure_histogram_range", "from -8 to 4, but the limits need it up to 7.49",
         [](Corridor& level, bool fires) {
             level.scene.project.hasExtendedRange = false;
             level.global()[MinBrightness] = 1.0;
             level.global()[MaxBrightness] = fires ? 1000.0 : 100.0;
         }},
        {"exposure_cached_lighting_range", "EV100 15, outside the -8 to 12",
         [](Corridor& level, bool fires) { level.hold(fires ? 15.0 : 12.0); }},
        {"exposure_cached_lighting_range", "Unreal 5.8",
         [](Corridor& level, bool fires) {
             level.use(fires ? "5.8" : "5.6");
             level.global()[MaxBrightness] = 20.0;
             level.addSun(100'000.0);
         }},
        {"scene_color_overflow", "31,831 cd/m², but at EV100 -2 scene colour ends near 16,376",
         [](Corridor& level, bool fires) {
             level.addSun(100'000.0);
             level.hold(fires ? -2.0 : -1.0);
         }},
        {"scene_color_overflow", "Its emissive surface",
         [](Corridor& level, bool fires) { level.addSlab(0.0).emission = Nits(fires ? 2.2e6 : 2.0e6); }},
    };
}

std::vector<Case> lightCases()
{
    return {
        // 954.9 cd over (2.9 m)² is 114 lx, of which (1 - (290/305)^4)^2 is 3.34%.
        {"sky_duplicate", "another Sky Light (Night), and only one acts",
         [](Corridor& level, bool fires) {
             level.add(ActorKind::SkyLight, "Day");
             level.add(ActorKind::SkyLight, "Night").light()->isVisible = fires;
         }},
        {"light_radius_starves", "The work plane, 290 cm away, gets 3.79 lx instead of 114",
         [](Corridor& level, bool fires) {
             level.spot().attenuationRadius = Centimetres(fires ? 305.0 : 396.0);
         }},
        {"light_radius_starves", "Slab, 660 cm away",
         [](Corridor& level, bool fires) {
             level.scene.actors.erase(level.scene.actors.begin() + 1, level.scene.actors.begin() + 6);
             level.hold(1.0);
             level.addSlab(fires ? -370.0 : -300.0);
         }},
        {"light_radius_starves", "200 cm away",
         [](Corridor& level, bool fires) {
             level.addCandelas(ActorKind::PointLight, "Bulb", 500.0).attenuationRadius =
                 Centimetres(fires ? 270.0 : 275.0);
         }},
        // 4π (0.05 m)² × 3000 cd/m².
        {"light_black", "it would give 94.2 cd",
         [](Corridor& level, bool fires) {
             level.spot().unit = IntensityUnit::Nits;
             level.spot().sourceRadius = Centimetres(fires ? 0.0 : 1.0);
         }},
        {"light_tint_and_temperature", "(255, 200, 150) multiplies its 3,000 K",
         [](Corridor& level, bool fires) {
             level.spot().colour = fires ? Srgb8{255, 200, 150} : Srgb8{255, 254, 248};
             level.spot().usesTemperature = true;
             level.spot().temperature = Kelvin(3000.0);
         }},
        {"light_unit_unavailable", "Unreal 5.2 has no EV unit, so it cannot read 10 as the 1,024 cd",
         [](Corridor& level, bool fires) {
             level.use(fires ? "5.2" : "5.3");
             level.spot().unit = IntensityUnit::Ev;
             level.spot().intensity = 10.0;
         }},
        {"light_rect_ev_fault", "EV 3 gives 24 cd instead of 8",
         [](Corridor& level, bool fires) {
             level.use(fires ? "5.5" : "5.6");
             level.addCandelas(ActorKind::RectLight, "Panel", 3.0).unit = IntensityUnit::Ev;
         }},
        {"light_ies_units", "It gives 0.16% of what",
         [](Corridor& level, bool fires) {
             level.spot().iesTexture = "/Game/Down.Down";
             level.spot().usesIesIntensity = true;
             level.spot().unit = fires ? IntensityUnit::Unitless : IntensityUnit::Candelas;
         }},
        {"light_inner_above_outer", "inner cone of 61° is wider than its outer cone of 60°",
         [](Corridor& level, bool fires) { level.spot().innerCone = Degrees(fires ? 61.0 : 60.0); }},
        {"light_units_differ_from_parent", "it gives 955 cd instead of 4.8",
         [](Corridor& level, bool fires) {
             level.spotActor().origin = Shared(Origin{
                 .body = level.spot(), .blueprintUnit = IntensityUnit::Unitless, .inheritsIntensity = fires});
         }},
        {"light_units_differ_from_parent", "from the class BP_Lamp_C",
         [](Corridor& level, bool fires) {
             level.spotActor().ownerClass = "BP_Lamp_C";
             level.spotActor().unknown.set(propertyFor("intensity").index);
             level.spotActor().unknown.set(propertyFor("intensity_units").index, !fires);
         }},
        // On a ring: they meet only around its centre, where none of them stands.
        {"light_stationary_overlap", "5 stationary lights overlap",
         [](Corridor& level, bool fires) {
             for (int index = 0; index < 5; ++index) {
                 const double angle = 1.2566 * index;
                 level
                     .addCandelas(ActorKind::PointLight, "Bulb", 50.0,
                                  {9000 + 900 * std::cos(angle), 900 * std::sin(angle), 200})
                     .castsShadows = fires || index > 0;
             }
         }},
        {"light_stationary_overlap", "(Sun, Bulb",
         [](Corridor& level, bool fires) {
             level.scene.project.allowsStaticLighting = fires;
             level.scene.actors.erase(level.scene.actors.begin(), level.scene.actors.begin() + 6);
             level.addSun(1.0).light()->mobility = Mobility::Stationary;
             for (int index = 0; index < 4; ++index) {
                 level.addCandelas(ActorKind::PointLight, "Bulb", 50.0).attenuationRadius =
                     Centimetres(500.0);
             }
         }},
    };
}

std::vector<Case> placeCases()
{
    return {
        {"light_duplicate", "they give 2 times the light",
         [](Corridor& level, bool fires) {
             level.addCandelas(ActorKind::PointLight, "Bulb", 50.0);
             level.addCandelas(ActorKind::PointLight, "Twin", 50.0, {fires ? 9000.0 : 9005.0, 0, 200});
         }},
        // 4π × 80,000.
        {"light_intensity_implausible", "It emits 1,005,310 lm",
         [](Corridor& level, bool fires) {
             level.addCandelas(ActorKind::PointLight, "Bulb", fires ? 80'000.0 : 30'000.0);
         }},
        {"light_sealed", "shut in by Crate",
         [](Corridor& level, bool fires) {
             level.add(ActorKind::Shape, "Crate").transform = {{9000, 0, fires ? 200.0 : 100.0}};
             level.addCandelas(ActorKind::PointLight, "Bulb", 50.0);
         }},
        {"light_leaks", "of floor behind a wall",
         [](Corridor& level, bool fires) {
             level.scene.actors.erase(level.scene.actors.begin(), level.scene.actors.begin() + 6);
             drawActor(level.scene, Drawn::Room, {0, 0, 0}, {400, 400, 0});
             drawActor(level.scene, Drawn::Room, {420, 0, 0}, {820, 400, 0});
             level.addCandelas(ActorKind::PointLight, "Bulb", 1000.0, {300, 200, 250}).castsShadows = !fires;
         }},
    };
}

std::vector<Case> noteCases()
{
    return {
        {"exposure_override_off", "Speed Up 7 with the override box unticked",
         [](Corridor& level, bool fires) {
             ObjectNode kept;
             kept.set("Settings",
                      fires ? "(AutoExposureSpeedUp=7.0)" : "(AutoExposureSpeedUp=3.0,BloomIntensity=2.0)");
             level.named("Global").unmodelled = Shared(kept);
         }},
        {"exposure_camera_ignored", "ISO 800",
         [](Corridor& level, bool fires) { level.global()[fires ? Iso : Aperture] = fires ? 800.0 : 2.8; }},
        {"exposure_bias_inherited", "16 cd/m² maps to 1.0",
         [](Corridor& level, bool fires) {
             level.global()[Bias] = fires ? std::nullopt : std::optional(1.0);
         }},
        {"exposure_no_volume", "from EV100 -10 to 20",
         [](Corridor& level, bool fires) { level.named("Global").volume()->isEnabled = !fires; }},
        {"exposure_jump", "darkens the picture by 3 stops",
         [](Corridor& level, bool fires) { level.addBounded("Inside", 5000, 1, fires ? 8.0 : 7.0); }},
        {"exposure_local", "shows at +3.2",
         [](Corridor& level, bool fires) {
             level.use(fires ? "5.6" : "4.27");
             level.scene.project.localHighlightContrast = 0.8;
         }},
        {"light_radius_wasteful", "Its radius is 100,000 cm",
         [](Corridor& level, bool fires) {
             level.spot().attenuationRadius = Centimetres(fires ? 100'000.0 : 9'000.0);
         }},
        {"light_units_mixed", "in Candelas, beside 6 in Lumens",
         [](Corridor& level, bool fires) {
             level.addCandelas(ActorKind::PointLight, "Bulb", 50.0).unit =
                 fires ? IntensityUnit::Candelas : IntensityUnit::Lumens;
         }},
        {"light_unitless", "3,000 is Unitless, which no real lamp can be compared with. It is 4.8 cd",
         [](Corridor& level, bool fires) {
             level.spot().unit = IntensityUnit::Unitless;
             level.spot().usesInverseSquare = fires;
         }},
        {"light_non_physical_falloff", "exponent of 8 over its 700 cm",
         [](Corridor& level, bool fires) {
             level.spot().usesInverseSquare = false;
             level.spot().affectsWorld = fires;
         }},
        {"light_exponent_inert", "Exponent of 2 does nothing",
         [](Corridor& level, bool fires) {
             level.spot().falloffExponent = 2.0;
             level.spot().usesInverseSquare = fires;
         }},
        {"light_temperature_inert", "2,700 K does nothing",
         [](Corridor& level, bool fires) {
             level.spot().temperature = Kelvin(2700.0);
             level.spot().usesTemperature = !fires;
         }},

        // The engine's measured 0.7993 at 45°.
        {"sun_dimmed_by_atmosphere", "its 100 lx arrive as 79.9",
         [](Corridor& level, bool fires) {
             level.add(ActorKind::SkyAtmosphere, "Air");
             Actor& sun = level.addSun(100.0);
             sun.transform.rotation.pitch = Degrees(-45.0);
             sun.light()->isAtmosphereSun = fires;
         }},
        {"capture_without_view_state", "no view state",
         [](Corridor& level, bool fires) {
             Camera& capture = *level.add(ActorKind::SceneCapture, "Mirror").camera();
             capture.capturesEveryFrame = false;
             capture.alwaysPersistsRenderingState = !fires;
         }},
    };
}

std::vector<Case> allCases()
{
    std::vector<Case> all;
    for (const std::vector<Case>& some : {exposureCases(), lightCases(), placeCases(), noteCases()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

/// Of the rule's own severity, and not a mere note that it adds.
std::optional<FindingGroup> groupOf(const Scene& scene, std::string_view code)
{
    const LevelReview review = valueOf(reviewOf(std::make_shared<const Scene>(scene)));
    const Severity severity = std::ranges::find(reviewRules(), code, &Rule::code)->severity;
    for (const FindingGroup& group : review.groups) {
        if (group.code == code && group.severity == severity) {
            return group;
        }
    }
    return std::nullopt;
}

QByteArray said(const std::optional<FindingGroup>& group)
{
    return QByteArray::fromStdString(group ? group->sentence().english() : "nothing");
}

} // namespace

class ReviewRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSoundLevelIsQuiet()
    {
        for (const FindingGroup& group :
             valueOf(reviewOf(std::make_shared<const Scene>(Corridor().scene))).groups) {
            QFAIL(said(group));
        }
    }

    void firesMissesAndIsFixed_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Case& own : allCases()) {
            QTest::addRow("%s %d", own.code, index) << index;
            ++index;
        }
    }

    void firesMissesAndIsFixed()
    {
        QFETCH(int, index);
        const Case own = allCases().at(static_cast<std::size_t>(index));
        Corridor missing;
        own.make(missing, false);
        const std::optional<FindingGroup> noise = groupOf(missing.scene, own.code);
        QVERIFY2(!noise, said(noise));

        Corridor firing;
        own.make(firing, true);
        const std::optional<FindingGroup> group = groupOf(firing.scene, own.code);
        QVERIFY_CONTAINS(said(group), QString(own.says));

        const Findings findings = valueOf(group).findings;
        const Scene fixed = proposalFor(firing.scene, findings).scene;
        QCOMPARE(changesBetween(firing.scene, fixed).empty(), summaryOfFixes(findings).isEmpty());
        if (!summaryOfFixes(findings).isEmpty()) {
            const std::optional<FindingGroup> left = groupOf(fixed, own.code);
            QVERIFY2(!left, said(left));
        }
    }

    void everyRuleHasACaseAFileAndADocsEntry()
    {
        // It is never a finding: see unknownLightNeverCountsAsDarkness.
        std::set<std::string_view> tested{"light_values_unknown"};
        for (const Case& own : allCases()) {
            tested.insert(own.code);
        }
        const QString docs =
            QString::fromStdString(valueOf(readFile(LUXBENCH_SOURCE_DIR "/docs/findings.md")));
        for (const Rule& rule : reviewRules()) {
            const QString code = QString::fromStdString(std::string(rule.code));
            QVERIFY2(tested.contains(rule.code), qPrintable(code));
            QVERIFY2(QFileInfo::exists(LUXBENCH_SOURCE_DIR "/core/review/rules/" + code + ".cpp"),
                     qPrintable(code));
            QVERIFY2(docs.contains("### `" + code + "`\n\n" +
                                   QString::fromStdString(nameOf(rule.severity).english())),
                     qPrintable(code));
        }
    }

    void aRoomAtTheGlobalPriorityIsOnlyANote()
    {
        Corridor level;
        level.addBounded("Inside", 5000, 0, 6.0);
        const LevelReview review = valueOf(reviewOf(std::make_shared<const Scene>(level.scene)));
        QCOMPARE(review.groups.size(), 1U);
        QCOMPARE(review.groups[0].severity, Severity::Note);
        QVERIFY_CONTAINS(said(review.groups[0]), "unbound volumes first");
    }

    void unknownLightNeverCountsAsDarkness()
    {
        Corridor level;
        level.hold(12.0);
        level.add(ActorKind::SkyLight, "Sky").light()->skySource = SkySource::CapturedScene;
        QVERIFY(!groupOf(level.scene, "exposure_clamped"));
        QCOMPARE(
            valueOf(reviewOf(std::make_shared<const Scene>(level.scene))).notSeen.at(0).counts.begin()->first,
            "Sky");
        level.hold(0.0);
        QVERIFY(groupOf(level.scene, "exposure_clamped"));
    }
};

const Entry entry("review_rules_test", runCases<ReviewRulesTest>);

} // namespace luxbench::test::review_rules_test

#include "review_rules_test.moc"
