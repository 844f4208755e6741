#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

#include <span>

// tinygltf checks neither indices nor offsets, so every way into its model is here.
namespace luxbench {

struct GltfModel : tinygltf::Model {
    std::string path;
    /// Where each image is, since tinygltf would decode them all. Empty if every material is opaque.
    std::vector<tinygltf::Value> imageFiles;
};

/// Without animations. A compressed primitive is left with no attributes, and a spec-gloss material's
/// diffuse colour becomes its base colour.
Result<GltfModel> readGltfModel(std::string_view bytes, const std::string& path);
/// The same without where its images are.
Result<tinygltf::Model> loadGltfModel(std::string_view bytes, const std::string& path);

/// `list` is the JSON member's name.
tl::unexpected<Error> gltfItemMissing(std::string_view list, int index);

template <class T>
Result<const T*> gltfItem(const std::vector<T>& items, int index, std::string_view list)
{
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        return gltfItemMissing(list, index);
    }
    return &items[static_cast<std::size_t>(index)];
}

Result<std::span<const unsigned char>> gltfViewBytes(const tinygltf::Model& model, int viewIndex);

/// An accessor's elements one after another, each of `width` finite numbers.
Result<std::vector<double>> gltfNumbers(const tinygltf::Model& model, int accessorIndex, std::size_t width);

// Each of these three gives a null value where there is none.
const tinygltf::Value& gltfMember(const tinygltf::Value& object, std::initializer_list<const char*> path);
const tinygltf::Value& gltfElement(const tinygltf::Value& array, int index);
const tinygltf::Value& gltfExtensionValue(const tinygltf::ExtensionMap& extensions, const std::string& name,
                                          std::initializer_list<const char*> path);

double gltfNumber(const tinygltf::Value& value, double otherwise);
/// -1 unless it is a whole number.
int gltfIndex(const tinygltf::Value& value);

} // namespace luxbench
