#include "app/cli/inputs.h"
#include "core/project/asset_summary.h"

namespace luxbench::cli {
namespace {

Json cornerJson(const Vec3& corner)
{
    return {corner.x(), corner.y(), corner.z()};
}

void describeMesh(Json& json, const MeshSummary& mesh)
{
    json.update({{"triangles", mesh.triangles},
                 {"bounds_min", cornerJson(mesh.bounds.min())},
                 {"bounds_max", cornerJson(mesh.bounds.max())},
                 {"area", mesh.squareCentimetres},
                 {"sections", mesh.sections},
                 {"materials", mesh.materials}});
}

void describeMaterial(Json& json, const Material& material)
{
    json.update(
        {{"blend", keyOf(material.blend)},
         {"two_sided", material.isTwoSided},
         {"base_colour", material.colourSource == ColourSource::None ? Json() : Json(material.baseColour)},
         {"colour_source", keyOf(material.colourSource)}});
}

Report asset(const Arguments& arguments)
{
    checkSettings(arguments);
    const AssetSummary summary = orRefuse(summariseAsset(arguments.text("FILE")));
    Report report{
        .json = {{"kind", summary.kind}, {"class", summary.className}, {"saved_by", summary.savedBy.name()}}};
    if (summary.mesh) {
        describeMesh(report.json, *summary.mesh);
    }
    if (summary.material) {
        describeMaterial(report.json, *summary.material);
    }
    if (summary.profile) {
        report.json.update({{"peak_candelas", summary.profile->peakCandelas},
                            {"intensity_gain", summary.profile->intensityGain}});
    }
    if (summary.meanColour) {
        report.json["mean_colour"] = cornerJson(summary.meanColour->matrix());
    }
    std::vector<std::vector<std::string>> rows;
    for (const auto& [key, value] : report.json.items()) {
        rows.push_back({key, value.is_string() ? value.get<std::string>()
                                               : value.dump(-1, ' ', false, Json::error_handler_t::replace)});
    }
    report.text = formatTable(rows);
    return report;
}

} // namespace

Command assetCommand()
{
    return {"asset",
            "What Luxbench reads in one mesh, material, texture or IES asset; attach it to a bug report",
            {{"FILE", "FILE.uasset", "An uncooked package", Parameter::Use::Required}},
            asset};
}

} // namespace luxbench::cli
