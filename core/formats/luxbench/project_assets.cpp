#include "core/formats/luxbench/project_assets.h"

#include "core/assets/mesh_store.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/formats/luxbench/packed_list.h"
#include "core/formats/luxbench/project_actor.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace luxbench {
namespace {

/// Numbers in one string take a tenth of the memory of a JSON list.
std::string packed(const std::vector<double>& numbers)
{
    return fmt::format("{}", fmt::join(numbers, " "));
}

template <class Number>
bool isInRange(Number number)
{
    return std::abs(static_cast<double>(number)) <= largestNumber;
}

template <class Number>
std::vector<Number> unpacked(const JsonCursor& json)
{
    std::vector<Number> numbers;
    for (const std::string_view word : words(json.text())) {
        const char* last = std::to_address(word.end());
        const auto [end, error] =
            std::from_chars(std::to_address(word.begin()), last, numbers.emplace_back());
        if (error != std::errc() || end != last || !isInRange(numbers.back())) {
            json.fail(translatable("core", "\"%1\" is not a number that fits here").arg(excerpt(word)));
        }
    }
    return numbers;
}

/// Format 2 has them as text.
template <class Number>
std::vector<std::array<Number, 3>> unpackedTriples(const JsonCursor& json)
{
    if (json.isObject()) {
        return unpackedList<std::array<Number, 3>>(json);
    }
    const std::vector<Number> numbers = unpacked<Number>(json);
    if (numbers.size() % 3 != 0) {
        json.fail(translatable("core", "expected numbers in threes"));
    }
    std::vector<std::array<Number, 3>> triples;
    for (std::size_t first = 0; first < numbers.size(); first += 3) {
        triples.push_back({numbers[first], numbers[first + 1], numbers[first + 2]});
    }
    return triples;
}

Mesh readMesh(const JsonCursor& json)
{
    json.allowOnly({"vertices", "triangles"});
    Mesh mesh{unpackedTriples<float>(json.member("vertices")),
              unpackedTriples<std::uint32_t>(json.member("triangles"))};
    if (!std::ranges::all_of(mesh.vertices, [](const auto& vertex) {
            return std::ranges::all_of(vertex, isInRange<float>);
        })) {
        json.member("vertices").fail(translatable("core", "the number is out of range"));
    }
    for (const auto& triangle : mesh.triangles) {
        if (std::ranges::max(triangle) >= mesh.vertices.size()) {
            json.member("triangles")
                .fail(translatable("core", "there is no vertex %1").arg(std::ranges::max(triangle)));
        }
    }
    return mesh;
}

std::vector<double> readAngles(const JsonCursor& json, double most)
{
    std::vector<double> angles = unpacked<double>(json);
    if (angles.size() < 2 || std::ranges::adjacent_find(angles, std::greater_equal()) != angles.end() ||
        angles.front() < 0.0 || angles.back() > most) {
        json.fail(translatable("core", "expected two or more rising angles from 0 to %1").arg(most));
    }
    return angles;
}

LightProfile readProfileTable(const JsonCursor& json)
{
    json.allowOnly({"name", "vertical", "horizontal", "candelas", "source", "intensity_gain"});
    LightProfile profile{json.member("name").string(), readAngles(json.member("vertical"), 180.0),
                         readAngles(json.member("horizontal"), 360.0),
                         unpacked<double>(json.member("candelas")), json.member("source").string()};
    if (profile.horizontalDegrees.front() != 0.0 || profile.horizontalDegrees.back() != 360.0) {
        json.member("horizontal").fail(translatable("core", "they must go right round, from 0 to 360"));
    }
    const std::size_t count = profile.verticalDegrees.size() * profile.horizontalDegrees.size();
    if (profile.candelas.size() != count) {
        json.member("candelas").fail(translatable("core", "expected %1 numbers").arg(count));
    }
    if (const std::optional<JsonCursor> gain = json.optionalMember("intensity_gain")) {
        profile.intensityGain = std::max(gain->number(), 0.0);
    }
    profile.peakCandelas = std::ranges::max(profile.candelas);
    if (profile.peakCandelas <= 0.0 || std::ranges::min(profile.candelas) < 0.0) {
        json.member("candelas").fail(translatable("core", "expected some light, and no negative number"));
    }
    return profile;
}

Json materialJson(const Material& material)
{
    return {{"asset", material.asset},
            {"blend", keyOf(material.blend)},
            {"two_sided", material.isTwoSided},
            {"unlit", material.isUnlit},
            {"colour_source", keyOf(material.colourSource)},
            {"base_colour", material.baseColour}};
}

Material materialIn(const JsonCursor& json)
{
    json.allowOnly({"asset", "blend", "two_sided", "unlit", "colour_source", "base_colour"});
    const Eigen::Array3f colour =
        json.member("base_colour").numbers(3).array().max(0.0).min(1.0).cast<float>();
    return {json.member("asset").string(),
            choiceIn<Blend>(json.member("blend"), blendKeys),
            json.member("two_sided").boolean(),
            json.member("unlit").boolean(),
            choiceIn<ColourSource>(json.member("colour_source"), colourSourceKeys),
            {colour.x(), colour.y(), colour.z()}};
}

template <class Asset>
Shared<Asset> numbered(const std::vector<Shared<Asset>>& assets, const JsonCursor& json)
{
    const double number = json.number();
    if (number < 0.0 || number != std::floor(number) || number >= static_cast<double>(assets.size())) {
        json.fail(translatable("core", "the file has none with the number %1").arg(number));
    }
    return assets[static_cast<std::size_t>(number)];
}

} // namespace

std::size_t AssetWriter::numberOf(const Shared<LightProfile>& profile)
{
    const auto number = static_cast<std::size_t>(std::ranges::find(profiles_, profile) - profiles_.begin());
    if (number == profiles_.size()) {
        profiles_.push_back(profile);
    }
    return number;
}

std::size_t AssetWriter::numberOf(const Shared<Mesh>& mesh)
{
    const auto [entry, isNew] = meshNumbers_.emplace(mesh.get(), meshes_.size());
    if (isNew) {
        meshes_.push_back(
            {{"vertices", packedList(mesh->vertices)}, {"triangles", packedList(mesh->triangles)}});
    }
    return entry->second;
}

std::size_t AssetWriter::numberOf(const Shared<Model>& model)
{
    const auto [entry, isNew] = modelNumbers_.emplace(model.get(), models_.size());
    if (isNew) {
        Json parts = Json::array();
        for (const ModelPart& part : model->parts) {
            parts.push_back({{"mesh", part.mesh ? Json(numberOf(part.mesh)) : Json()},
                             {"material", materialJson(part.material)},
                             {"cast_shadow", part.castsShadow}});
        }
        models_.push_back({{"asset", model->asset}, {"parts", std::move(parts)}});
    }
    return entry->second;
}

void AssetWriter::addTo(Json& document) &&
{
    for (const Shared<LightProfile>& profile : profiles_) {
        document["profiles"].push_back({{"name", profile->name},
                                        {"vertical", packed(profile->verticalDegrees)},
                                        {"horizontal", packed(profile->horizontalDegrees)},
                                        {"candelas", packed(profile->candelas)},
                                        {"source", profile->source}});
        if (profile->intensityGain != 1.0) {
            document["profiles"].back()["intensity_gain"] = profile->intensityGain;
        }
    }
    if (!models_.empty()) {
        document["models"] = std::move(models_);
    }
    if (!meshes_.empty()) {
        document["meshes"] = std::move(meshes_);
    }
}

AssetReader::AssetReader(const JsonCursor& document)
{
    for (const JsonCursor& json : document.elementsOf("profiles")) {
        profiles_.emplace_back(readProfileTable(json));
    }
    for (const JsonCursor& json : document.elementsOf("meshes")) {
        meshes_.push_back(storedMesh(readMesh(json)));
    }
    for (const JsonCursor& json : document.elementsOf("models")) {
        models_.emplace_back(readModel(json));
    }
}

Model AssetReader::readModel(const JsonCursor& json) const
{
    json.allowOnly({"asset", "parts"});
    Model model{.asset = json.member("asset").string()};
    for (const JsonCursor& part : json.member("parts").elements()) {
        part.allowOnly({"mesh", "material", "cast_shadow"});
        const std::optional<JsonCursor> number = part.optionalMember("mesh");
        model.parts.push_back({number ? mesh(*number) : Shared<Mesh>(), materialIn(part.member("material")),
                               part.member("cast_shadow").boolean()});
    }
    return model;
}

Shared<Model> AssetReader::model(const JsonCursor& number) const
{
    return numbered(models_, number);
}

Shared<LightProfile> AssetReader::profile(const JsonCursor& number) const
{
    return numbered(profiles_, number);
}

Shared<Mesh> AssetReader::mesh(const JsonCursor& number) const
{
    return numbered(meshes_, number);
}

} // namespace luxbench
