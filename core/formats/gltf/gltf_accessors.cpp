#include "core/formats/gltf/gltf_model.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace luxbench {
namespace {

/// Where in a buffer view some elements lie.
struct Layout {
    int view = -1;
    std::size_t offset = 0;
    std::size_t count = 0;
    std::size_t width = 1;
    int componentType = 0;
    bool isNormalised = false;
};

template <class Component>
Result<std::vector<double>> componentsIn(std::span<const unsigned char> bytes, std::size_t stride,
                                         const Layout& layout)
{
    const std::size_t elementSize = layout.width * sizeof(Component);
    stride = std::max(stride, elementSize);
    // Divided, not multiplied, so that no count can overflow.
    if (layout.offset > bytes.size() || elementSize > bytes.size() - layout.offset ||
        layout.count > (bytes.size() - layout.offset - elementSize) / stride + 1) {
        return failure(
            translatable("core", "an accessor reaches past the end of bufferViews[%1]").arg(layout.view));
    }
    const bool isScaled = layout.isNormalised && std::is_integral_v<Component>;
    std::vector<double> numbers(layout.count * layout.width);
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        Component component{};
        std::memcpy(
            &component,
            &bytes[layout.offset + at / layout.width * stride + at % layout.width * sizeof(Component)],
            sizeof(Component));
        const auto number = static_cast<double>(component);
        if (!std::isfinite(number)) {
            return failure(
                translatable("core", "bufferViews[%1] holds a number that is not finite").arg(layout.view));
        }
        numbers[at] = isScaled ? std::max(number / std::numeric_limits<Component>::max(), -1.0) : number;
    }
    return numbers;
}

Result<std::vector<double>> numbersIn(const tinygltf::Model& model, const Layout& layout)
{
    const auto found = gltfViewBytes(model, layout.view);
    if (!found) {
        return failure(found);
    }
    const std::span<const unsigned char> bytes = *found;
    const tinygltf::BufferView& view = model.bufferViews[static_cast<std::size_t>(layout.view)];
    switch (layout.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return componentsIn<std::int8_t>(bytes, view.byteStride, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return componentsIn<std::uint8_t>(bytes, view.byteStride, layout);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return componentsIn<std::int16_t>(bytes, view.byteStride, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return componentsIn<std::uint16_t>(bytes, view.byteStride, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return componentsIn<std::uint32_t>(bytes, view.byteStride, layout);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return componentsIn<float>(bytes, view.byteStride, layout);
    default:
        return failure(translatable("core", "%1 is not a component type").arg(layout.componentType));
    }
}

/// A sparse accessor lists the elements that differ from its buffer view, or from 0.
Result<std::vector<double>> withSparseValues(std::vector<double> numbers, const tinygltf::Model& model,
                                             const tinygltf::Accessor& accessor, std::size_t width)
{
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    const auto places =
        numbersIn(model, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                          count, 1, sparse.indices.componentType, false});
    const auto values =
        numbersIn(model, {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), count,
                          width, accessor.componentType, accessor.normalized});
    if (!places || !values) {
        return failure(places ? values : places);
    }
    for (std::size_t at = 0; at < count; ++at) {
        const double place = (*places)[at];
        if (place < 0.0 || place >= static_cast<double>(accessor.count)) {
            return failure(
                translatable("core", "a sparse accessor changes an element that it does not have"));
        }
        std::copy_n(&(*values)[at * width], width, &numbers[static_cast<std::size_t>(place) * width]);
    }
    return numbers;
}

} // namespace

Result<std::span<const unsigned char>> gltfViewBytes(const tinygltf::Model& model, int viewIndex)
{
    const auto found = gltfItem(model.bufferViews, viewIndex, "bufferViews");
    if (!found) {
        return failure(found);
    }
    const tinygltf::BufferView& view = **found;
    const auto buffer = gltfItem(model.buffers, view.buffer, "buffers");
    if (!buffer) {
        return failure(buffer);
    }
    const std::span all((*buffer)->data);
    if (view.byteOffset > all.size() || view.byteLength > all.size() - view.byteOffset) {
        return failure(
            translatable("core", "bufferViews[%1] reaches past the end of its buffer").arg(viewIndex));
    }
    return all.subspan(view.byteOffset, view.byteLength);
}

Result<std::vector<double>> gltfNumbers(const tinygltf::Model& model, int accessorIndex, std::size_t width)
{
    const auto found = gltfItem(model.accessors, accessorIndex, "accessors");
    if (!found) {
        return failure(found);
    }
    const tinygltf::Accessor& accessor = **found;
    // With no buffer view, nothing but this bounds the count.
    constexpr std::size_t mostUnbacked = 1'000'000;
    if (tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)) !=
            static_cast<int>(width) ||
        (accessor.bufferView < 0 && accessor.count > mostUnbacked)) {
        return failure(translatable("core", "accessors[%1] has the wrong type or count").arg(accessorIndex));
    }
    Result<std::vector<double>> numbers =
        accessor.bufferView < 0 ? std::vector<double>(accessor.count * width)
                                : numbersIn(model, {accessor.bufferView, accessor.byteOffset, accessor.count,
                                                    width, accessor.componentType, accessor.normalized});
    if (numbers && accessor.sparse.isSparse) {
        return withSparseValues(std::move(*numbers), model, accessor, width);
    }
    return numbers;
}

} // namespace luxbench
