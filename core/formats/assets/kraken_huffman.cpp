#include "core/formats/assets/kraken_huffman.h"

#include "core/formats/assets/kraken_bits.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace luxbench::kraken {
namespace {

constexpr unsigned maxCodeBits = 11;
constexpr unsigned tableSize = 1U << maxCodeBits;

using ForwardBits = Bits<Way::Forward>;
/// By symbol; 0 for one that is not in use.
using CodeLengths = std::array<std::uint8_t, 256>;

struct Code {
    std::uint8_t length;
    std::uint8_t symbol;
};
/// By the next bits of a low-first reader.
using CodeTable = std::array<Code, tableSize>;

void setLength(CodeLengths& lengths, std::size_t symbol, std::int64_t length)
{
    require(symbol < lengths.size() && length >= 1 && std::cmp_less_equal(length, maxCodeBits));
    lengths[symbol] = static_cast<std::uint8_t>(length);
}

CodeLengths listedLengths(ForwardBits& reader, unsigned count)
{
    CodeLengths lengths{};
    const unsigned width = reader.bits(3);
    require(count >= 2 && width <= 4);
    for (; count > 0; --count) {
        const unsigned symbol = reader.bits(8);
        setLength(lengths, symbol, reader.bits(width) + 1);
    }
    return lengths;
}

unsigned layoutValueCount(ForwardBits& reader, unsigned symbolCount)
{
    if (symbolCount == 256) {
        return 0;
    }
    const unsigned range = 2 * std::min(symbolCount, 257 - symbolCount);
    const auto digits = static_cast<unsigned>(std::bit_width(range - 1));
    const unsigned shortCodes = (1U << digits) - range;
    const unsigned start = reader.bits(digits - 1);
    return start < shortCodes ? start : 2 * start + reader.bits(1) - shortCodes;
}

/// The layout alternates between runs of symbols that are in use, and gaps.
std::vector<std::size_t> symbolsInUse(ForwardBits& reader, std::span<const unsigned> layout,
                                      std::size_t count)
{
    std::vector<std::size_t> symbols;
    std::size_t next = 0;
    const auto use = [&](std::size_t more) {
        for (; more > 0; --more) {
            symbols.push_back(next++);
        }
    };
    for (std::size_t index = 0; index < layout.size(); ++index) {
        require(layout[index] <= 8);
        if ((layout.size() - index) % 2 == 1) {
            next += reader.led(layout[index] + 1) - 1;
        } else {
            use(reader.led(layout[index]));
        }
    }
    require(symbols.size() < count);
    use(count - symbols.size());
    return symbols;
}

CodeLengths lengthsFromDifferences(ForwardBits& reader)
{
    const unsigned lowBits = reader.bits(2);
    const unsigned count = reader.bits(8) + 1;
    std::vector<unsigned> values(count + layoutValueCount(reader, count));
    std::ranges::generate(values, [&reader] { return reader.zeros(48); });
    for (unsigned& value : std::span(values).first(count)) {
        value = value << lowBits | reader.bits(lowBits);
    }
    const std::vector<std::size_t> symbols = symbolsInUse(reader, std::span(values).subspan(count), count);
    CodeLengths lengths{};
    std::int64_t sum = 30;
    for (std::size_t index = 0; index < count; ++index) {
        const std::int64_t half = values[index] / 2;
        const std::int64_t difference = values[index] % 2 == 0 ? half : -half - 1;
        require(sum >= 0);
        setLength(lengths, symbols[index], difference + sum / 4 + 1);
        sum += difference;
    }
    return lengths;
}

/// The canonical code, as in Deflate. Its bits come highest first, so the table holds them reversed.
CodeTable tableOf(const CodeLengths& lengths)
{
    std::array<unsigned, maxCodeBits + 2> starts{};
    for (const std::uint8_t length : lengths) {
        starts[length + 1U] += length > 0 ? tableSize >> length : 0;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    require(starts.back() == tableSize);
    CodeTable table;
    for (std::size_t symbol = 0; symbol < lengths.size(); ++symbol) {
        const std::uint8_t length = lengths[symbol];
        if (length == 0) {
            continue;
        }
        unsigned reversed = 0;
        for (unsigned bit = 0; bit < length; ++bit) {
            reversed |= (starts[length] >> (maxCodeBits - 1 - bit) & 1U) << bit;
        }
        starts[length] += tableSize >> length;
        for (unsigned index = reversed; index < tableSize; index += 1U << length) {
            table[index] = {length, static_cast<std::uint8_t>(symbol)};
        }
    }
    return table;
}

/// Writes every third byte from `output` on. One look holds five codes.
template <std::size_t Count, class Reader>
void decodeSome(Reader& reader, const CodeTable& table, std::uint8_t* output)
{
    std::uint64_t bits = reader.peekLowFirst();
    std::size_t taken = 0;
    for (std::size_t index = 0; index < Count; ++index) {
        const Code code = table[bits % tableSize];
        bits >>= code.length;
        taken += code.length;
        output[3 * index] = code.symbol;
    }
    reader.skip(taken);
}

void decodeGroup(ByteReader group, const CodeTable& table, std::span<std::uint8_t> output)
{
    const std::string_view firstPart = group.take(group.read<std::uint16_t>());
    const std::string_view secondPart = group.take(static_cast<std::int64_t>(group.left()));
    ForwardBits first(firstPart);
    Bits<Way::Backward> second(secondPart);
    ForwardBits third(secondPart);
    std::size_t done = 0;
    for (; done + 15 <= output.size(); done += 15) {
        decodeSome<5>(first, table, &output[done]);
        decodeSome<5>(second, table, &output[done + 1]);
        decodeSome<5>(third, table, &output[done + 2]);
    }
    for (; done < output.size(); ++done) {
        if (done % 3 == 1) {
            decodeSome<1>(second, table, &output[done]);
        } else {
            decodeSome<1>(done % 3 == 0 ? first : third, table, &output[done]);
        }
    }
    require(first.bytesUsed() == firstPart.size() &&
            second.bytesUsed() + third.bytesUsed() == secondPart.size());
}

} // namespace

void decodeHuffman(std::string_view body, bool hasTwoGroups, std::span<std::uint8_t> output)
{
    ForwardBits head(body);
    const unsigned form = head.bits(2);
    if (form % 2 == 1) {
        throw unknownFeature("Kraken Huffman lengths 01");
    }
    const unsigned listedCount = form == 0 ? head.bits(8) : 0;
    if (listedCount == 1) {
        std::ranges::fill(output, static_cast<std::uint8_t>(head.bits(8)));
        return;
    }
    const CodeTable table =
        tableOf(form == 0 ? listedLengths(head, listedCount) : lengthsFromDifferences(head));
    ByteReader data(body);
    data.skip(static_cast<std::int64_t>(head.bytesUsed()));
    if (hasTwoGroups) {
        const std::int64_t low = data.read<std::uint16_t>();
        const std::int64_t high = data.read<std::uint8_t>();
        const std::size_t half = (output.size() + 1) / 2;
        decodeGroup(ByteReader(data.take(low + 65536 * high)), table, output.first(half));
        output = output.subspan(half);
    }
    decodeGroup(data, table, output);
}

} // namespace luxbench::kraken
