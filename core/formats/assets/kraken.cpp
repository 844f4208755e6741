#include "core/formats/assets/kraken.h"

#include "core/formats/assets/kraken_arrays.h"
#include "core/formats/assets/kraken_bits.h"

#include <algorithm>
#include <array>

namespace luxbench::kraken {
namespace {

constexpr std::size_t chunkBytes = 131'072;
/// No match is nearer, so bytes can be copied a word at a time.
constexpr std::size_t wordBytes = 8;

struct Matches {
    std::vector<std::uint8_t> literals;
    std::vector<std::uint8_t> commands;
    std::vector<std::uint32_t> distances;
    std::vector<std::uint32_t> lengths;
};

std::vector<std::uint8_t> takePlainArray(ByteReader& reader, std::string_view otherForm)
{
    if (ByteReader(reader).read<std::uint8_t>() >= 0x80) {
        throw unknownFeature(otherForm);
    }
    return takeArray(reader);
}

Matches readMatches(ByteReader body)
{
    Matches matches{.literals = takePlainArray(body, "Kraken flagged literals"), .commands = takeArray(body)};
    const std::vector<std::uint8_t> distanceCodes = takePlainArray(body, "Kraken scaled distances");
    const std::vector<std::uint8_t> lengthCodes = takeArray(body);
    const std::string_view extra = body.take(static_cast<std::int64_t>(body.left()));
    Bits<Way::Forward> forward(extra);
    Bits<Way::Backward> backward(extra);
    const auto fillInTurn = [&](std::vector<std::uint32_t>& values, const auto& read) {
        for (std::size_t index = 0; index < values.size(); index += 2) {
            values[index] = read(forward, index);
            if (index + 1 < values.size()) {
                values[index + 1] = read(backward, index + 1);
            }
        }
    };
    std::vector<std::uint32_t> longLengths(backward.led(backward.zeros(9)) - 1);
    matches.distances.resize(distanceCodes.size());
    fillInTurn(matches.distances, [&distanceCodes](auto& bits, std::size_t index) {
        const unsigned code = distanceCodes[index];
        return 16 * bits.led(code / 16 + 4) + code % 16 - 248;
    });
    fillInTurn(longLengths, [](auto& bits, std::size_t) { return bits.led(bits.zeros(12) + 6) - 64; });
    require(forward.bytesUsed() + backward.bytesUsed() == extra.size() &&
            std::ranges::count(lengthCodes, 255) == std::ssize(longLengths));
    matches.lengths.resize(lengthCodes.size());
    auto nextLong = longLengths.begin();
    std::ranges::transform(lengthCodes, matches.lengths.begin(),
                           [&nextLong](unsigned code) { return code + 3 + (code == 255 ? *nextLong++ : 0); });
    return matches;
}

std::uint64_t wordAt(const std::uint8_t* bytes)
{
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, wordBytes);
    return word;
}

/// Byte by byte, modulo 256.
std::uint64_t sumOfBytes(std::uint64_t a, std::uint64_t b)
{
    constexpr std::uint64_t topBits = 0x8080808080808080U;
    return ((a & ~topBits) + (b & ~topBits)) ^ ((a ^ b) & topBits);
}

/// Writes `count` bytes, each added to the one `distance` back if `IsDifference`. Where `hasRoom`, it may
/// read and write up to a word more.
template <bool IsDifference>
void copyBytes(const std::uint8_t* from, std::uint8_t* to, std::size_t count, std::size_t distance,
               bool hasRoom)
{
    if (!hasRoom) [[unlikely]] {
        for (const std::uint8_t* end = to + count; to < end; ++from, ++to) {
            *to = static_cast<std::uint8_t>(*from + (IsDifference ? *(to - distance) : 0));
        }
        return;
    }
    std::size_t done = 0;
    do {
        const std::uint64_t word = IsDifference
                                       ? sumOfBytes(wordAt(from + done), wordAt(to + done - distance))
                                       : wordAt(from + done);
        std::memcpy(to + done, &word, wordBytes);
        done += wordBytes;
    } while (done < count);
}

/// Fills `output` from `done` to its end.
template <bool IsDifference>
void runCommands(Matches matches, std::span<std::uint8_t> output, std::size_t done)
{
    const std::size_t literalCount = matches.literals.size();
    const std::size_t distanceCount = matches.distances.size();
    const std::size_t lengthCount = matches.lengths.size();
    // So that each can be read before it is known to be needed, which saves a branch that nothing predicts.
    matches.literals.resize(literalCount + wordBytes);
    matches.distances.resize(distanceCount + 1);
    matches.lengths.resize(lengthCount + 2);
    const std::uint8_t* literals = matches.literals.data();
    const std::uint32_t* distances = matches.distances.data();
    const std::uint32_t* lengths = matches.lengths.data();
    std::size_t nextLiteral = 0;
    std::size_t nextDistance = 0;
    std::size_t nextLength = 0;
    std::array<std::uint32_t, 4> recent{8, 8, 8, 0};
    for (const unsigned command : matches.commands) {
        const bool hasManyLiterals = command % 4 == 3;
        const std::size_t plain = hasManyLiterals ? lengths[nextLength] : command % 4;
        nextLength += hasManyLiterals ? 1 : 0;
        const unsigned lengthCode = command / 4 % 16;
        const std::size_t repeated = lengthCode == 15 ? lengths[nextLength] + 14 : lengthCode + 2;
        nextLength += lengthCode == 15 ? 1 : 0;
        const unsigned choice = command / 64;
        recent[3] = distances[nextDistance];
        nextDistance += choice == 3 ? 1 : 0;
        const std::uint32_t before = recent[0];
        const std::uint32_t distance = recent[choice];
        recent[2] = choice >= 2 ? recent[1] : recent[2];
        recent[1] = choice >= 1 ? before : recent[1];
        recent[0] = distance;

        const std::size_t end = done + plain + repeated;
        require(end <= output.size() && distance <= done + plain && nextLiteral + plain <= literalCount &&
                nextDistance <= distanceCount && nextLength <= lengthCount);
        const bool hasRoom = end + wordBytes <= output.size();
        std::uint8_t* to = output.data() + done;
        copyBytes<IsDifference>(literals + nextLiteral, to, plain, before, hasRoom);
        copyBytes<false>(to + plain - distance, to + plain, repeated, 0, hasRoom);
        nextLiteral += plain;
        done = end;
    }
    const std::size_t left = output.size() - done;
    require(nextLiteral + left == literalCount && nextDistance == distanceCount && nextLength == lengthCount);
    copyBytes<IsDifference>(literals + nextLiteral, output.data() + done, left, recent[0], false);
}

/// Fills `output` from `done` to its end. Matches may reach into what is before.
void decodeChunk(ByteReader& reader, std::span<std::uint8_t> output, std::size_t done)
{
    const std::span<std::uint8_t> chunk = output.subspan(done);
    if (ByteReader(reader).read<std::uint8_t>() < 0x80) {
        const std::vector<std::uint8_t> bytes = takeArray(reader);
        require(bytes.size() == chunk.size());
        std::ranges::copy(bytes, chunk.begin());
        return;
    }
    const std::uint64_t header = takeBigEndian(reader, 3);
    ByteReader body(reader.take(static_cast<std::int64_t>(header % (1U << 19U))));
    const std::uint64_t mode = (header >> 19U) % 16;
    const std::size_t stored = body.left() == chunk.size() ? chunk.size() : done == 0 ? wordBytes : 0;
    require(mode <= 1 && stored <= chunk.size());
    std::memcpy(chunk.data(), body.take(static_cast<std::int64_t>(stored)).data(), stored);
    if (stored < chunk.size()) {
        (mode == 0 ? runCommands<true> : runCommands<false>)(readMatches(body), output, done + stored);
    }
}

} // namespace

void decodeStream(std::string_view stream, std::span<std::uint8_t> output)
{
    ByteReader reader(stream);
    if (const std::uint64_t start = takeBigEndian(reader, 2); start != 0x8C06) {
        const std::uint64_t codec = start % 128;
        require(start / 256 % 16 == 0x0C);
        throw unknownFeature(codec == 0x0A   ? "Mermaid or Selkie"
                             : codec == 0x0C ? "Leviathan"
                                             : "another kind of Oodle stream");
    }
    const std::uint64_t size = takeBigEndian(reader, 3);
    if (constexpr std::uint64_t oneByteRepeated = 0x07FFFF; size == oneByteRepeated) {
        std::ranges::fill(output, reader.read<std::uint8_t>());
        return;
    }
    require(size + 1 == reader.left() && output.size() <= maxStreamBytes);
    for (std::size_t done = 0; done < output.size(); done += chunkBytes) {
        decodeChunk(reader, output.first(std::min(done + chunkBytes, output.size())), done);
    }
    require(reader.left() == 0);
}

} // namespace luxbench::kraken
