#include "core/formats/assets/kraken_arrays.h"

#include "core/formats/assets/kraken_bits.h"
#include "core/formats/assets/kraken_huffman.h"

#include <algorithm>

namespace luxbench::kraken {
namespace {

enum class ArrayKind { Stored, Tans, Huffman, Runs, HuffmanInTwo, Split };

struct RunCommand {
    std::size_t literals = 0;
    std::size_t run = 0;
};

RunCommand wideCommand(std::size_t high, std::size_t low)
{
    const std::size_t word = 256 * high + low;
    if (high >= 0x10) {
        return {(word - 4096) % 64, (word - 4096) / 64};
    }
    return high >= 9 ? RunCommand{0, (word - 2303) * 128} : RunCommand{(word - 511) * 64, 0};
}

std::vector<std::uint8_t> workBufferOf(std::string_view body, int depth)
{
    ByteReader reader(body);
    std::vector<std::uint8_t> work;
    if (body.starts_with('\0')) {
        reader.skip(1);
    } else {
        work = takeArray(reader, depth + 1);
    }
    work.insert(work.end(), body.end() - static_cast<std::ptrdiff_t>(reader.left()), body.end());
    return work;
}

/// Literals come from the work buffer's front, and commands from its back.
void decodeRuns(std::string_view body, std::span<std::uint8_t> output, int depth)
{
    if (body.size() == 1) {
        std::ranges::fill(output, static_cast<std::uint8_t>(body.front()));
        return;
    }
    const std::vector<std::uint8_t> buffer = workBufferOf(body, depth);
    std::span work(buffer);
    const auto takeLast = [&work] {
        require(!work.empty());
        const std::size_t last = work.back();
        work = work.first(work.size() - 1);
        return last;
    };
    std::uint8_t runByte = 0;
    while (!work.empty()) {
        const std::size_t code = takeLast();
        if (code == 1) {
            require(!work.empty());
            runByte = work.front();
            work = work.subspan(1);
            continue;
        }
        const auto [literals, run] =
            code == 0 || code >= 0x30 ? RunCommand{15 - code % 16, code / 16} : wideCommand(code, takeLast());
        require(literals <= work.size() && literals + run <= output.size());
        std::fill_n(std::copy_n(work.begin(), literals, output.begin()), run, runByte);
        work = work.subspan(literals);
        output = output.subspan(literals + run);
    }
    require(output.empty());
}

} // namespace

std::vector<std::uint8_t> takeArray(ByteReader& reader, int depth)
{
    constexpr int maxDepth = 4;
    const unsigned first = ByteReader(reader).read<std::uint8_t>();
    const auto kind = static_cast<ArrayKind>(first / 16 % 8);
    const bool isShort = first >= 0x80;
    require(depth <= maxDepth && kind <= ArrayKind::Split);
    if (kind == ArrayKind::Stored) {
        const std::uint64_t size = isShort ? takeBigEndian(reader, 2) % 4096 : takeBigEndian(reader, 3);
        return itemsIn<std::uint8_t>(reader.take(static_cast<std::int64_t>(size)));
    }
    if (kind == ArrayKind::Tans || kind == ArrayKind::Split) {
        throw unknownFeature(kind == ArrayKind::Tans ? "Kraken tANS" : "Kraken split arrays");
    }
    const std::uint64_t header = takeBigEndian(reader, isShort ? 3 : 5);
    const std::uint64_t range = isShort ? 1U << 10U : 1U << 18U;
    const std::string_view body = reader.take(static_cast<std::int64_t>(header % range));
    std::vector<std::uint8_t> output((isShort ? body.size() : 0) + header / range % range + 1);
    if (kind == ArrayKind::Runs) {
        decodeRuns(body, output, depth);
    } else {
        decodeHuffman(body, kind == ArrayKind::HuffmanInTwo, output);
    }
    return output;
}

} // namespace luxbench::kraken
