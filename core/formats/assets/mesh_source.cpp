#include "core/formats/assets/mesh_source.h"

#include <algorithm>
#include <map>

namespace luxbench {
namespace {

using Position = std::array<float, 3>;
using Corners = std::array<std::uint32_t, 3>;
/// The first channel of each attribute whose values are plain numbers.
using Attributes = std::map<std::string, std::string_view, std::less<>>;

enum class Description { Ue4, Ue5 };

/// Which of the numbered elements exist.
class ElementMask {
public:
    explicit ElementMask(ByteReader& reader)
        : count_(reader.read<std::uint32_t>()),
          bits_(reader.take(static_cast<std::int64_t>((count_ + 31) / 32 * 4)))
    {
    }

    [[nodiscard]] std::size_t count() const { return count_; }

    template <class Visit>
    void forEach(const Visit& visit) const
    {
        for (std::size_t id = 0; id < count_; ++id) {
            if ((static_cast<std::uint8_t>(bits_[id / 8]) >> (id % 8) & 1U) != 0) {
                visit(id);
            }
        }
    }

private:
    std::size_t count_;
    std::string_view bits_;
};

/// A list of any length for each element, such as skin weights.
void skipUnboundedChannel(ByteReader& reader, std::size_t valueBytes)
{
    for (std::size_t chunks = reader.count(8); chunks > 0; --chunks) {
        reader.list(valueBytes);
        reader.list(12);
    }
    reader.skip(4 + static_cast<std::int64_t>(valueBytes));
}

/// Returns its first channel.
std::string_view takeAttribute(ByteReader& reader, Description description)
{
    constexpr std::uint32_t boolType = 5;
    constexpr std::uint32_t nameType = 6;
    constexpr std::array<std::size_t, 8> valueBytes{16, 12, 8, 4, 4, 4, 0, 80};
    const auto type = reader.read<std::uint32_t>();
    requireLayout(type < valueBytes.size());
    const bool isUnbounded = description == Description::Ue5 && reader.integer() == 0;
    reader.skip(4);
    std::string_view first;
    for (std::size_t channel = 0, count = reader.count(4); channel < count; ++channel) {
        if (isUnbounded) {
            requireLayout(type != nameType);
            skipUnboundedChannel(reader, valueBytes[type]);
            continue;
        }
        reader.skip(description == Description::Ue5 ? 4 : 0);
        if (type == nameType) {
            for (std::size_t names = reader.count(4); names > 0; --names) {
                reader.string();
            }
            continue;
        }
        const std::string_view values = type > nameType
                                            ? reader.list(valueBytes[type])
                                            : reader.bulkList(type == boolType ? 1 : valueBytes[type]);
        first = channel == 0 ? values : first;
    }
    if (type == nameType) {
        reader.string();
    }
    reader.skip(static_cast<std::int64_t>(valueBytes[type]) + 4);
    return first;
}

Attributes takeAttributes(ByteReader& reader, Description description)
{
    Attributes attributes;
    reader.skip(4);
    for (std::size_t count = reader.count(16); count > 0; --count) {
        std::string name = reader.string();
        name.erase(name.find_last_not_of(' ') + 1); // The engine's "Position " ends in a space.
        attributes[name] = takeAttribute(reader, description);
    }
    return attributes;
}

template <class Item>
const Item& checkedItem(const std::vector<Item>& items, std::size_t index)
{
    requireLayout(index < items.size());
    return items[index];
}

/// Turns the triangles' corners into vertices.
MeshSource withVertices(MeshSource source, const std::vector<std::uint32_t>& vertexOfCorner)
{
    for (Corners& triangle : source.mesh.triangles) {
        for (std::uint32_t& corner : triangle) {
            corner = checkedItem(vertexOfCorner, corner);
            requireLayout(corner < source.mesh.vertices.size());
        }
    }
    return source;
}

} // namespace

MeshSource readRawMesh(ByteReader reader)
{
    MeshSource source;
    reader.skip(8);
    source.groups = itemsIn<std::uint32_t>(reader.list(4));
    reader.list(4);
    source.mesh.vertices = itemsIn<Position>(reader.list(sizeof(Position)));
    source.mesh.triangles = itemsIn<Corners>(reader.list(4));
    requireLayout(source.groups.size() == source.mesh.triangles.size() &&
                  std::ranges::all_of(source.mesh.triangles, [&source](const Corners& triangle) {
                      return std::ranges::max(triangle) < source.mesh.vertices.size();
                  }));
    return source;
}

MeshSource readUe4Description(ByteReader reader, bool listsTriangles)
{
    MeshSource source;
    std::ignore = ElementMask(reader);
    const ElementMask corners(reader);
    std::vector<std::uint32_t> vertexOfCorner(corners.count(), UINT32_MAX);
    corners.forEach([&](std::size_t id) { vertexOfCorner[id] = reader.read<std::uint32_t>(); });
    ElementMask(reader).forEach([&reader](std::size_t) { reader.skip(8); });
    const ElementMask polygons(reader);
    std::vector<std::uint32_t> groupOfPolygon(polygons.count());
    polygons.forEach([&](std::size_t id) {
        const auto outline = itemsIn<std::uint32_t>(reader.list(4));
        groupOfPolygon[id] = reader.read<std::uint32_t>();
        for (std::size_t last = 2; !listsTriangles && last < outline.size(); ++last) {
            source.mesh.triangles.push_back({outline[0], outline[last - 1], outline[last]});
            source.groups.push_back(groupOfPolygon[id]);
        }
    });
    std::ignore = ElementMask(reader);
    source.mesh.vertices = itemsIn<Position>(takeAttributes(reader, Description::Ue4)["Position"]);
    if (listsTriangles) {
        for (int otherSets = 4; otherSets > 0; --otherSets) {
            takeAttributes(reader, Description::Ue4);
        }
        ElementMask(reader).forEach([&](std::size_t) {
            source.mesh.triangles.push_back(reader.read<Corners>());
            source.groups.push_back(checkedItem(groupOfPolygon, reader.read<std::uint32_t>()));
        });
    }
    return withVertices(std::move(source), vertexOfCorner);
}

MeshSource readUe5Description(ByteReader reader)
{
    MeshSource source;
    std::vector<std::uint32_t> vertexOfCorner;
    for (std::size_t kinds = reader.count(8); kinds > 0; --kinds) {
        const std::string kind = reader.string();
        for (std::size_t containers = reader.count(16); containers > 0; --containers) {
            const ElementMask elements(reader);
            reader.skip(4);
            Attributes attributes = takeAttributes(reader, Description::Ue5);
            if (kind == "Vertices") {
                source.mesh.vertices = itemsIn<Position>(attributes["Position"]);
            } else if (kind == "VertexInstances") {
                vertexOfCorner = itemsIn<std::uint32_t>(attributes["VertexIndex"]);
            } else if (kind == "Triangles") {
                const auto corners = itemsIn<Corners>(attributes["VertexInstanceIndex"]);
                const auto groups = itemsIn<std::uint32_t>(attributes["PolygonGroupIndex"]);
                elements.forEach([&](std::size_t id) {
                    source.mesh.triangles.push_back(checkedItem(corners, id));
                    source.groups.push_back(checkedItem(groups, id));
                });
                // What follows is not needed, and 5.8 changed its layout.
                return withVertices(std::move(source), vertexOfCorner);
            }
        }
    }
    throw Damage(translatable("core", "it lists no triangles"));
}

} // namespace luxbench
