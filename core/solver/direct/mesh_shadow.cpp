#include "core/solver/direct/mesh_shadow.h"

#include "core/base/maths.h"
#include "core/solver/rays/tile_order.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

using Float3f = Eigen::Vector3f;

constexpr std::size_t pilotCount = 9;
constexpr std::size_t setSize = 16;
constexpr std::size_t setVariants = 32;

/// Places on a source, each coordinate from -1 to 1: two across its face, and one along a tube.
struct SourcePattern {
    std::array<Float3f, pilotCount> rim;
    /// Each set covers the source evenly, and no two alike, so neighbours' errors make grain and not bands.
    std::array<std::array<Float3f, setSize>, setVariants> sets;
};

SourcePattern patternOf(bool isRound)
{
    const auto onDisc = [](double radius, double turn, double along) {
        return Vec3(radius * std::cos(2.0 * pi * turn), radius * std::sin(2.0 * pi * turn), along);
    };
    SourcePattern pattern;
    for (std::size_t index = 0; index < pilotCount; ++index) {
        // In steps of 160 degrees, so that any few in a row are spread round it.
        const Vec3 place = onDisc(1.0, 4.0 * static_cast<double>(index) / pilotCount,
                                  static_cast<double>(index * 4 % pilotCount) / 4.0 - 1.0);
        pattern.rim[index] =
            (isRound ? place : Vec3(place / place.head<2>().cwiseAbs().maxCoeff())).cast<float>();
    }
    for (std::size_t variant = 0; variant < setVariants; ++variant) {
        const Sample shift(1, variant);
        for (std::size_t index = 0; index < setSize; ++index) {
            const auto lattice = [&](std::size_t stride, std::size_t dimension) {
                return std::fmod(static_cast<double>(index * stride) / setSize + shift.at(dimension), 1.0);
            };
            const Vec3 place =
                isRound ? onDisc(std::sqrt(lattice(1, 0)), lattice(7, 1), 2.0 * lattice(3, 2) - 1.0)
                        : Vec3(2.0 * lattice(1, 0) - 1.0, 2.0 * lattice(7, 1) - 1.0, 0.0);
            pattern.sets[variant][index] = place.cast<float>();
        }
    }
    return pattern;
}

/// A source as a batch sees it: a ball is a disc that faces it.
struct SourceFace {
    SourceFace(const Emitter& emitter, double sunDistance, const Batch& batch) : isOffset(sunDistance > 0.0)
    {
        static const std::array patterns{patternOf(false), patternOf(true)};
        const SourcePoint middle = sourceCentreOf(emitter);
        const Vec3 toMiddle =
            isOffset ? Vec3(middle.position * sunDistance) : Vec3(middle.position - batch.origin);
        Matrix3 halves = Matrix3::Zero();
        if (emitter.kind == LightKind::Rect) {
            halves.col(0) = emitter.axes.col(1) * emitter.panel.halfWidth.value();
            halves.col(1) = emitter.axes.col(2) * emitter.panel.halfHeight.value();
        } else {
            const Vec3 axis = toMiddle.isZero() ? Vec3(Vec3::UnitZ()) : toMiddle.normalized();
            const double radius =
                isOffset ? sourceExtentOf(emitter) * sunDistance : emitter.capsule.radius.value();
            halves.col(0) = axis.unitOrthogonal() * radius;
            halves.col(1) = axis.cross(halves.col(0));
            halves.col(2) = emitter.axes.col(2) * (isOffset ? 0.0 : emitter.capsule.length.value() / 2.0);
        }
        pattern = &patterns[emitter.kind == LightKind::Rect ? 0 : 1];
        centre = toMiddle.cast<float>();
        sides = halves.cast<float>();
        facing = middle.facing.cast<float>();
    }

    [[nodiscard]] kernels::Target targetAt(const Float3f& place) const
    {
        const Float3f point = centre + sides * place;
        return {{point.x(), point.y(), point.z()}, isOffset};
    }

    /// How much the end of a ray matters to its receiver, as kernels::weighSample has it.
    [[nodiscard]] float weightOf(const ShadowRays& segments, std::size_t ray, const Float3f& normal) const
    {
        const Float3f travel(segments.travel[0][ray], segments.travel[1][ray], segments.travel[2][ray]);
        const float inverse = 1.0F / (travel.norm() + 1e-6F);
        const float sent = facing.isZero() ? 1.0F : std::abs(travel.dot(facing)) * inverse;
        return std::max(travel.dot(normal) * inverse, 1e-5F) * sent * inverse * inverse;
    }

    bool isOffset;
    const SourcePattern* pattern = nullptr;
    Float3f centre;
    Eigen::Matrix3f sides;
    Float3f facing;
};

/// Whether the lanes around this one, which between them tried every pilot, all saw the same.
bool doPilotsAgree(const kernels::Lanes& shares, std::size_t count, std::size_t index)
{
    if (count < pilotCount) {
        return false;
    }
    const float* first =
        &shares[std::clamp(index, pilotCount / 2, count - 1 - pilotCount / 2) - pilotCount / 2];
    return std::equal(first + 1, first + pilotCount, first);
}

constexpr std::size_t blockSize = 16;

/// The cells of a fine tile that are traced first.
struct Scouts {
    std::vector<std::uint8_t> places; ///< In tileOrder.
    /// For each square block of the tile, a bit for each scout that is in it or near it.
    std::array<std::uint64_t, tileOrder.size() / blockSize> around{};
};

Scouts makeScouts()
{
    // Every third cell. The corners are among them, so no straight edge slips past, and the inner ones are
    // staggered, so that the shadow of a thin rail cannot lie between two rows.
    constexpr int step = 3;
    constexpr int last = (tileOrderSide - 1) / step;
    const auto staggered = [](int index, int other) {
        return step * index + (index == 0 || index == last ? 0 : other % step - 1);
    };
    Scouts scouts;
    for (std::size_t place = 0; place < tileOrder.size(); ++place) {
        const int x = tileOrder[place].column;
        const int y = tileOrder[place].row;
        const int column = (x + 1) / step;
        const int row = (y + 1) / step;
        if (x != staggered(column, row) || y != staggered(row, column)) {
            continue;
        }
        for (std::size_t cell = 0; cell < tileOrder.size(); ++cell) {
            if (std::max(std::abs(tileOrder[cell].column - x), std::abs(tileOrder[cell].row - y)) <= step) {
                scouts.around[cell / blockSize] |= std::uint64_t{1} << scouts.places.size();
            }
        }
        scouts.places.push_back(static_cast<std::uint8_t>(place));
    }
    return scouts;
}

} // namespace

MeshShadow::MeshShadow(const RayTracer& tracer, const LampReach& lamp, const Batch& batch,
                       const kernels::Lanes& lux)
    : tracer_(tracer), lamp_(lamp), batch_(batch)
{
    // Counted in a local, since a store of a byte could change any member as far as the compiler knows.
    std::size_t count = 0;
    for (const std::uint8_t lane : std::span(batch.order).first(batch.count)) {
        lit_[count] = lane;
        count += lux[lane] > 0.0F ? 1 : 0;
    }
    litCount_ = count;
}

void MeshShadow::castOnLanes(std::span<const std::uint8_t> lanes, const kernels::Target& target,
                             kernels::Lanes& lux) const
{
    ShadowRays segments(batch_.origin, batch_.receivers.lift);
    for (const std::uint8_t lane : lanes) {
        segments.add(batch_.receivers, lane, target);
    }
    kernels::Lanes shares;
    tracer_.transmit(segments, lamp_, shares);
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        lux[lanes[index]] *= shares[index];
    }
}

void MeshShadow::castHard(const kernels::Target& target, kernels::Lanes& lux) const
{
    castOnLanes(std::span(lit_).first(litCount_), target, lux);
}

void MeshShadow::castHardAtEdges(const kernels::Target& target, kernels::Lanes& lux) const
{
    static const Scouts scouts = makeScouts();
    if (litCount_ < 2 * scouts.places.size()) {
        castHard(target, lux);
        return;
    }
    ShadowRays segments(batch_.origin, batch_.receivers.lift);
    for (const std::uint8_t place : scouts.places) {
        segments.add(batch_.receivers, batch_.order[place], target);
    }
    kernels::Lanes shares;
    tracer_.transmit(segments, lamp_, shares);
    std::uint64_t clear = 0;
    std::uint64_t dark = 0;
    for (std::size_t scout = 0; scout < scouts.places.size(); ++scout) {
        clear |= std::uint64_t{shares[scout] == 1.0F ? 1U : 0U} << scout;
        dark |= std::uint64_t{shares[scout] == 0.0F ? 1U : 0U} << scout;
    }
    LaneOrder unsure;
    std::size_t unsureCount = 0;
    for (std::size_t block = 0; block < scouts.around.size(); ++block) {
        const std::uint64_t around = scouts.around[block];
        if ((clear & around) == around) {
            continue;
        }
        for (const std::uint8_t lane : std::span(batch_.order).subspan(block * blockSize, blockSize)) {
            lux[lane] = (dark & around) == around ? 0.0F : lux[lane];
            unsure[unsureCount] = lane;
            unsureCount += lux[lane] > 0.0F ? 1 : 0;
        }
    }
    castOnLanes(std::span(unsure).first(unsureCount), target, lux);
}

void MeshShadow::castSoft(const Emitter& emitter, double sunDistance, int setCount, std::uint64_t pass,
                          kernels::Lanes& lux) const
{
    const SourceFace face(emitter, sunDistance, batch_);
    const kernels::Receivers& receivers = batch_.receivers;
    ShadowRays segments(batch_.origin, receivers.lift);
    for (std::size_t index = 0; index < litCount_; ++index) {
        segments.add(receivers, lit_[index], face.targetAt(face.pattern->rim[(index + pass) % pilotCount]));
    }
    kernels::Lanes shares;
    tracer_.transmit(segments, lamp_, shares);
    std::vector<std::uint8_t> unsure;
    for (std::size_t index = 0; index < litCount_; ++index) {
        if (doPilotsAgree(shares, litCount_, index)) {
            lux[lit_[index]] *= shares[index];
        } else {
            unsure.push_back(lit_[index]);
        }
    }
    const auto sets = static_cast<std::size_t>(std::clamp(setCount, 1, 16));
    const std::size_t lanesAtOnce = kernels::batchSize / (setSize * sets);
    for (std::size_t first = 0; first < unsure.size(); first += lanesAtOnce) {
        const auto lanes = std::span(unsure).subspan(first, std::min(lanesAtOnce, unsure.size() - first));
        segments.count = 0;
        for (const std::uint8_t lane : lanes) {
            const std::size_t variant =
                scrambled(lane + 256 * std::uint64_t{emitter.actor}) % setVariants + pass * sets;
            for (std::size_t ray = 0; ray < setSize * sets; ++ray) {
                segments.add(receivers, lane,
                             face.targetAt(
                                 face.pattern->sets[(variant + ray / setSize) % setVariants][ray % setSize]));
            }
        }
        tracer_.transmit(segments, lamp_, shares);
        std::size_t ray = 0;
        for (const std::uint8_t lane : lanes) {
            const Float3f normal(receivers.normal[0][lane], receivers.normal[1][lane],
                                 receivers.normal[2][lane]);
            float whole = 0.0F;
            float seen = 0.0F;
            for (const std::size_t end = ray + setSize * sets; ray < end; ++ray) {
                const float weight = face.weightOf(segments, ray, normal);
                whole += weight;
                seen += weight * shares[ray];
            }
            lux[lane] *= whole > 0.0F ? seen / whole : 1.0F;
        }
    }
}

} // namespace luxbench
