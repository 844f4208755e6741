#include "core/formats/waivers/waiver_file.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/json_cursor.h"
#include "core/review/waiver.h"

namespace luxbench {

std::string waiverPathFor(const std::string& uprojectPath)
{
    return uprojectPath.substr(0, uprojectPath.size() - extensionOf(uprojectPath).size()) +
           ".luxbench-waivers.json";
}

Result<std::vector<Waiver>> readWaivers(std::string_view bytes)
{
    std::vector<Waiver> waivers;
    const auto read = [&waivers](const JsonCursor& root) {
        root.allowOnly({"waivers"});
        for (const JsonCursor& json : root.member("waivers").elements()) {
            json.allowOnly({"code", "subject", "reason", "level"});
            const Result<void> added =
                addWaiver(waivers, {json.member("code").string(), json.stringOf("subject"),
                                    json.member("reason").string(), json.stringOf("level")});
            if (!added) {
                json.fail(added.error().cause);
            }
        }
    };
    return decodeText(bytes)
        .and_then([&read](const std::string& text) { return readJson(text, read); })
        .map([&waivers] { return std::move(waivers); });
}

Result<std::vector<Waiver>> loadWaiversIfAny(const std::string& path)
{
    if (std::error_code error; !std::filesystem::exists(toPath(path), error) && !error) {
        return std::vector<Waiver>();
    }
    return inFile(readFile(path).and_then(readWaivers), path);
}

std::string writeWaivers(std::span<const Waiver> waivers)
{
    Json list = Json::array();
    for (const auto& [code, subject, reason, level] : waivers) {
        list.push_back({{"code", code}, {"level", level}, {"subject", subject}, {"reason", reason}});
    }
    return printJson({{"waivers", std::move(list)}});
}

} // namespace luxbench
