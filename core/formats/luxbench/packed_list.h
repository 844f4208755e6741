#pragma once

#include "core/base/bytes.h"
#include "core/base/json_cursor.h"

#include <algorithm>
#include <bit>

namespace luxbench {

// A long list of numbers in a project file: {"count": N, "zlib": "..."}.

static_assert(std::endian::native == std::endian::little, "the lists are packed as they lie in memory");

template <class Element>
Json packedList(const std::vector<Element>& elements)
{
    return {{"count", elements.size()}, {"zlib", packBytes(asBytes(elements))}};
}

template <class Element>
std::vector<Element> unpackedList(const JsonCursor& json)
{
    constexpr double maxBytes = 2e9;
    json.allowOnly({"count", "zlib"});
    const double count = json.member("count").number();
    const std::string_view text = json.member("zlib").text();
    const bool isPossible =
        count >= 0.0 &&
        count * sizeof(Element) <= std::min(maxBytes, static_cast<double>(maxUnpackedSize(text)));
    std::vector<Element> elements(isPossible ? static_cast<std::size_t>(count) : 0);
    if (!isPossible || !unpackBytes(text, std::as_writable_bytes(std::span(elements)))) {
        json.fail(translatable("core", "its packed numbers are damaged"));
    }
    return elements;
}

} // namespace luxbench
