#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

#include <span>

// tinygltf checks neither indices nor offsets, so every way into its model is here.
namespace luxbench {

/// Without images and animations. A compressed primitive is left with no attributes.
Result<tinygltf::Model> loadGltfModel(std::string_view bytes, const std::string& path);

/// `list` is the JSON member's name, for the error.
template <class T>
Result<const T*> gltfItem(const std::vector<T>& items, int index, std::string_view list)
{
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        return failure(translatable("core", "it refers to %1[%2], which is not there").arg(list).arg(index));
    }
    return &items[static_cast<std::size_t>(index)];
}

/// An accessor's elements one after another, each of `width` finite numbers.
Result<std::vector<double>> gltfNumbers(const tinygltf::Model& model, int accessorIndex, std::size_t width);

/// The member at `path` under an extension; a null value where there is none.
const tinygltf::Value& gltfExtensionValue(const tinygltf::ExtensionMap& extensions, const std::string& name,
                                          std::initializer_list<const char*> path);

} // namespace luxbench
