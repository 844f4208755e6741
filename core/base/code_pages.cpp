#include "core/base/code_pages.h"

#include "core/base/text.h"

#ifdef _WIN32
#include <windows.h>

#include <charconv>
#include <map>
#else
#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <limits>
#include <memory>
#endif

namespace luxbench {

#ifdef _WIN32

namespace {

constexpr UINT utf16LittleEndian = 1200;
constexpr UINT utf16BigEndian = 1201;

/// 0 if the name is not known.
UINT codePageNamed(const std::string& encoding)
{
    static const std::map<std::string, UINT> named{{"utf-16le", utf16LittleEndian},
                                                   {"utf-16be", utf16BigEndian},
                                                   {"utf-8", CP_UTF8},
                                                   {"shift_jis", 932},
                                                   {"sjis", 932},
                                                   {"gbk", 936},
                                                   {"gb2312", 936},
                                                   {"gb18030", 54936},
                                                   {"euc-kr", 949},
                                                   {"big5", 950},
                                                   {"koi8-r", 20866},
                                                   {"macintosh", 10000},
                                                   {"latin1", 28591}};
    const std::string name = lowerCase(encoding);
    if (const auto found = named.find(name); found != named.end()) {
        return found->second;
    }
    for (const auto& [prefix, first] :
         {std::pair<std::string_view, UINT>("cp", 0), {"windows-", 0}, {"iso-8859-", 28590}}) {
        UINT number = 0;
        const char* const end = name.data() + name.size();
        if (name.starts_with(prefix) &&
            std::from_chars(name.data() + prefix.size(), end, number).ptr == end) {
            return IsValidCodePage(first + number) ? first + number : 0;
        }
    }
    return 0;
}

} // namespace

std::optional<ConvertedText> convertToUtf8(std::string_view bytes, const std::string& encoding)
{
    const UINT page = codePageNamed(encoding);
    if (page == 0) {
        return std::nullopt;
    }
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide;
    bool isWhole = true;
    if (page == utf16LittleEndian || page == utf16BigEndian) {
        const std::size_t low = page == utf16BigEndian ? 1 : 0;
        for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
            wide += static_cast<wchar_t>(MAKEWORD(bytes[at + low], bytes[at + 1 - low]));
        }
        isWhole = bytes.size() % 2 == 0;
    } else if (size > 0) {
        wide.resize(bytes.size());
        isWhole = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, nullptr, 0) > 0;
        wide.resize(
            static_cast<std::size_t>(MultiByteToWideChar(page, 0, bytes.data(), size, wide.data(), size)));
    }
    const auto narrow = [&wide](DWORD flags, std::string& into) {
        return WideCharToMultiByte(CP_UTF8, flags, wide.data(), static_cast<int>(wide.size()), into.data(),
                                   static_cast<int>(into.size()), nullptr, nullptr);
    };
    std::string utf8;
    isWhole = isWhole && (wide.empty() || narrow(WC_ERR_INVALID_CHARS, utf8) > 0);
    utf8.resize(static_cast<std::size_t>(narrow(0, utf8)));
    narrow(0, utf8);
    const std::size_t fault = isWhole ? std::string::npos : std::min(utf8.find("\uFFFD"), utf8.size());
    return ConvertedText{std::move(utf8), fault};
}

#else

std::optional<ConvertedText> convertToUtf8(std::string_view bytes, const std::string& encoding)
{
    // No name would mean the locale's, and a slash starts iconv's own options.
    if (encoding.empty() || encoding.find('/') != std::string::npos) {
        return std::nullopt;
    }
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);
    ConvertedText text{.utf8 = {}, .firstFault = std::string::npos};
    text.utf8.reserve(bytes.size());
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data());
    std::size_t inLeft = bytes.size();
    // A last call with no input gives up a letter that waited for its accent.
    for (bool isDone = false; !isDone;) {
        isDone = inLeft == 0;
        char* out = block.data();
        std::size_t outLeft = block.size();
        const std::size_t result = iconv(converter.get(), isDone ? nullptr : &in, &inLeft, &out, &outLeft);
        const bool isFault = result == std::numeric_limits<std::size_t>::max() && errno != E2BIG && !isDone;
        text.utf8.append(block.data(), out);
        if (isFault) {
            text.firstFault = std::min(text.firstFault, text.utf8.size());
            text.utf8 += "\uFFFD";
            ++in;
            --inLeft;
        }
    }
    return text;
}

#endif

} // namespace luxbench
