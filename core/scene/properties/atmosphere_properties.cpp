#include "core/scene/properties/property_rows.h"

namespace luxbench {
namespace {

void addSkyColourRows(PropertyRows& rows)
{
    rows.add(&Atmosphere::multiScatteringFactor, "multi_scattering_factor", "MultiScatteringFactor",
             "MultiScattering")
        .range(0)
        .help(translatable("core", "More of it brightens the sky, and leaves the sun alone."));
    rows.add(&Atmosphere::groundAlbedo, "ground_albedo", "GroundAlbedo", "Ground Albedo")
        .members({"R", "G", "B"})
        .range(0, 255)
        .help(translatable("core", "The planet's colour, which it throws back into the sky."));
    rows.add(&Atmosphere::mieAnisotropy, "mie_anisotropy", "MieAnisotropy", "Mie Anisotropy")
        .range(0, 0.999)
        .advanced()
        .help(translatable("core", "Near 1, haze makes a tight glow around the sun."));
    rows.add(&Atmosphere::skyLuminanceFactor, "sky_luminance_factor", "SkyLuminanceFactor",
             "Sky Luminance Factor")
        .members({"R", "G", "B"})
        .range(0)
        .advanced()
        .help(translatable("core", "Multiplies the sky, and leaves the sun alone."));
}

} // namespace

void addAtmosphereRows(PropertyRows& rows)
{
    const Message colourHelp =
        translatable("core", "Times its scale, the share of each colour lost in a kilometre of air.");
    const Message scaleHelp = translatable("core", "More of it dims the sun further.");
    const Message distributionHelp =
        translatable("core", "The height at which this part of the air has thinned to 37%.");
    const auto addColour = [&](Vec3 Atmosphere::* member, std::string_view key, std::string_view name,
                               std::string_view label) {
        rows.add(member, key, name, label).members({"R", "G", "B"}).range(0).advanced().help(colourHelp);
    };
    const auto addScale = [&](double Atmosphere::* member, std::string_view key, std::string_view name,
                              std::string_view label) {
        rows.add(member, key, name, label).range(0).help(scaleHelp);
    };
    const auto addDistribution = [&](Kilometres Atmosphere::* member, std::string_view key,
                                     std::string_view name, std::string_view label) {
        rows.add(member, key, name, label).unit("km").range(0.01).advanced().help(distributionHelp);
    };

    rows.section(Category::Atmosphere, kindsOf(ActorKind::SkyAtmosphere));
    rows.add(&Atmosphere::groundRadius, "bottom_radius", "BottomRadius", "Ground Radius")
        .unit("km")
        .range(1)
        .help(translatable("core", "The size of the planet."));
    rows.add(&Atmosphere::height, "atmosphere_height", "AtmosphereHeight", "Atmosphere Height")
        .unit("km")
        .range(1)
        .help(translatable("core", "The depth of the air above the ground."));
    addScale(&Atmosphere::rayleighScatteringScale, "rayleigh_scattering_scale", "RayleighScatteringScale",
             "Rayleigh Scale");
    addColour(&Atmosphere::rayleighScattering, "rayleigh_scattering", "RayleighScattering",
              "Rayleigh Scattering");
    addDistribution(&Atmosphere::rayleighDistribution, "rayleigh_exponential_distribution",
                    "RayleighExponentialDistribution", "Rayleigh Distribution");
    addScale(&Atmosphere::mieScatteringScale, "mie_scattering_scale", "MieScatteringScale",
             "Mie Scattering Scale");
    addColour(&Atmosphere::mieScattering, "mie_scattering", "MieScattering", "Mie Scattering");
    addScale(&Atmosphere::mieAbsorptionScale, "mie_absorption_scale", "MieAbsorptionScale",
             "Mie Absorption Scale");
    addColour(&Atmosphere::mieAbsorption, "mie_absorption", "MieAbsorption", "Mie Absorption");
    addDistribution(&Atmosphere::mieDistribution, "mie_exponential_distribution",
                    "MieExponentialDistribution", "Mie Distribution");
    addScale(&Atmosphere::ozoneAbsorptionScale, "other_absorption_scale", "OtherAbsorptionScale",
             "Absorption Scale");
    addColour(&Atmosphere::ozoneAbsorption, "other_absorption", "OtherAbsorption", "Absorption");
    rows.add(&Atmosphere::ozoneTent, "other_tent_distribution", "OtherTentDistribution", "Tent Distribution")
        .members({"TipAltitude", "TipValue", "Width"})
        .range(0)
        .advanced()
        .help(translatable("core", "The ozone layer: its height in km, its density, and its width in km."));
    rows.add(&Atmosphere::leastElevation, "transmittance_min_light_elevation_angle",
             "TransmittanceMinLightElevationAngle", "Min Light Elevation")
        .unit("°")
        .range(-90, 90)
        .advanced()
        .help(translatable("core", "A lower sun is dimmed as if it stood this high."));
    addSkyColourRows(rows);
}

} // namespace luxbench
