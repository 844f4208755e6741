#include "core/formats/assets/payload.h"

#include "core/formats/assets/kraken.h"
#include "core/formats/assets/kraken_bits.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <optional>

namespace luxbench {
namespace {

/// A small file must not be able to ask for vast memory.
std::string roomFor(std::uint64_t rawBytes, std::uint64_t storedBytes)
{
    constexpr std::uint64_t mebibyte = 1U << 20U;
    if (rawBytes > std::min(64 * mebibyte + 64 * storedBytes, 2047 * mebibyte)) {
        throw Unreadable(translatable("core", "its data would unpack to %1 MiB, which is too much")
                             .arg(rawBytes / mebibyte));
    }
    return std::string(rawBytes, '\0');
}

/// The part of `raw` that the block at `done` fills.
std::span<std::uint8_t> blockOf(std::string& raw, std::size_t done, std::size_t blockBytes)
{
    return {reinterpret_cast<std::uint8_t*>(raw.data()) + done, std::min(blockBytes, raw.size() - done)};
}

std::string inflateBlocks(ByteReader reader)
{
    const auto [magic, blockBytes, storedBytes, rawBytes] = reader.read<std::array<std::uint64_t, 4>>();
    requireLayout(magic == 0x9E2A83C1 && blockBytes > 0 && blockBytes <= INT32_MAX &&
                  storedBytes <= reader.left());
    std::string raw = roomFor(rawBytes, storedBytes);
    ByteReader sizes(reader.take(static_cast<std::int64_t>(16 * ((rawBytes + blockBytes - 1) / blockBytes))));
    for (std::size_t done = 0; done < raw.size(); done += blockBytes) {
        const std::string_view stored = reader.take(sizes.read<std::array<std::int64_t, 2>>()[0]);
        const std::span<std::uint8_t> block = blockOf(raw, done, blockBytes);
        auto filled = static_cast<uLongf>(block.size());
        kraken::require(uncompress(block.data(), &filled, reinterpret_cast<const Bytef*>(stored.data()),
                                   static_cast<uLong>(stored.size())) == Z_OK &&
                        filled == block.size());
    }
    return raw;
}

struct OldRecord {
    std::uint32_t flags = 0;
    std::int64_t storedBytes = 0;
    std::int64_t offset = 0;
    std::optional<std::string_view> inPlace;
};

OldRecord takeOldRecord(ByteReader& reader)
{
    constexpr std::uint32_t atEndOfFile = 0x1;
    constexpr std::uint32_t hasLongSizes = 0x2000;
    OldRecord record{.flags = reader.read<std::uint32_t>()};
    const bool isLong = (record.flags & hasLongSizes) != 0;
    reader.skip(isLong ? 8 : 4);
    record.storedBytes = isLong ? reader.read<std::int64_t>() : reader.integer();
    record.offset = reader.read<std::int64_t>();
    if ((record.flags & atEndOfFile) == 0 || record.storedBytes == 0) {
        record.inPlace = reader.take(record.storedBytes);
    }
    return record;
}

std::string payloadOf(const Package& package, const OldRecord& record)
{
    constexpr std::uint32_t isDeflated = 0x2;
    constexpr std::uint32_t isFromStartOfFile = 0x10000;
    const auto storedBytes = [&] {
        ByteReader file =
            package.readerAt((record.flags & isFromStartOfFile) != 0 ? 0 : package.offsets().bulkData);
        file.skip(record.offset);
        return file.take(record.storedBytes);
    };
    const std::string_view stored = record.inPlace ? *record.inPlace : storedBytes();
    return (record.flags & isDeflated) != 0 && !stored.empty() ? inflateBlocks(ByteReader(stored))
                                                               : std::string(stored);
}

Unreadable keptElsewhere()
{
    return Unreadable(
        translatable("core", "its data is virtualised or in a .upayload file, and not in the package"));
}

ByteReader bufferInTrailer(const Package& package, std::string_view id)
{
    requireLayout(package.offsets().trailer > 0);
    ByteReader buffer = package.readerAt(package.offsets().trailer);
    ByteReader table = buffer;
    requireLayout(table.read<std::uint64_t>() == 0xD1C43B2E80A5F697U);
    const int flagBytes = table.integer() >= 2 ? 4 : 0;
    buffer.skip(table.read<std::uint32_t>());
    table.skip(8);
    for (std::size_t count = table.count(45); count > 0; --count) {
        const bool isWanted = table.take(20) == id;
        const auto offset = table.read<std::int64_t>();
        table.skip(16 + flagBytes);
        if (const bool isHere = table.read<std::uint8_t>() == 0; isWanted && isHere) {
            buffer.skip(offset);
            return buffer;
        }
    }
    throw keptElsewhere();
}

void checkCodec(std::uint64_t method, std::uint64_t compressor)
{
    constexpr std::array<std::string_view, 5> compressors{"Oodle", "Selkie", "Mermaid", "Kraken",
                                                          "Leviathan"};
    if (method != 3) {
        throw kraken::unknownFeature(method == 4 ? "LZ4" : "method " + std::to_string(method));
    }
    if (compressor != 3) {
        throw kraken::unknownFeature(compressors.at(compressor < compressors.size() ? compressor : 0));
    }
}

} // namespace

std::string unpackBuffer(ByteReader reader)
{
    using kraken::takeBigEndian;
    constexpr std::int64_t headerBytes = 64;
    ByteReader checked = reader;
    ByteReader header(reader.take(headerBytes));
    requireLayout(takeBigEndian(header, 4) == 0xB7756362);
    const std::uint64_t checksum = takeBigEndian(header, 4);
    const std::uint64_t method = takeBigEndian(header, 1);
    const std::uint64_t compressor = takeBigEndian(header, 1);
    const std::uint64_t blockExponent = takeBigEndian(header, 2) % 256;
    const std::uint64_t blockCount = takeBigEndian(header, 4);
    const std::uint64_t rawBytes = takeBigEndian(header, 8);
    if (method == 0) {
        return std::string(reader.take(static_cast<std::int64_t>(rawBytes)));
    }
    checkCodec(method, compressor);
    ByteReader sizes(reader.take(static_cast<std::int64_t>(4 * blockCount)));
    const std::string_view covered =
        checked.take(headerBytes + static_cast<std::int64_t>(4 * blockCount)).substr(8);
    kraken::require(crc32_z(0, reinterpret_cast<const Bytef*>(covered.data()), covered.size()) == checksum &&
                    blockExponent < 32);
    const std::uint64_t blockBytes = std::uint64_t{1} << blockExponent;
    std::string raw = roomFor(rawBytes, std::min<std::uint64_t>(takeBigEndian(header, 8), reader.left()));
    kraken::require(blockCount == (rawBytes + blockBytes - 1) / blockBytes);
    for (std::size_t done = 0; done < raw.size(); done += blockBytes) {
        const std::string_view stored = reader.take(static_cast<std::int64_t>(takeBigEndian(sizes, 4)));
        const std::span<std::uint8_t> block = blockOf(raw, done, blockBytes);
        if (stored.size() == block.size()) {
            std::memcpy(block.data(), stored.data(), stored.size());
        } else {
            kraken::decodeStream(stored, block);
        }
    }
    return raw;
}

void skipPayload(ByteReader& reader)
{
    takeOldRecord(reader);
}

std::string takePayload(const Package& package, ByteReader& reader)
{
    if (!package.has(FileVersion::OldestOfUe5)) {
        return payloadOf(package, takeOldRecord(reader));
    }
    constexpr std::uint32_t isElsewhere = 0x3;
    constexpr std::uint32_t isInTrailer = 0x200;
    const auto flags = reader.read<std::uint32_t>();
    reader.skip(16);
    const std::string_view id = reader.take(20);
    if (reader.read<std::int64_t>() == 0) {
        return {};
    }
    if ((flags & isElsewhere) != 0) {
        throw keptElsewhere();
    }
    return unpackBuffer((flags & isInTrailer) != 0 ? bufferInTrailer(package, id)
                                                   : package.readerAt(reader.read<std::int64_t>()));
}

} // namespace luxbench
