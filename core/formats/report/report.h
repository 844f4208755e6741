#pragma once

#include "core/review/waiver.h"

namespace luxbench {

/// One HTML file that needs no other: for each level its findings, lux plan, exposure stack and lights.
/// It keeps to the HTML that Qt can print. `waivers` are those besides the scenes' own.
std::string htmlReport(const std::string& title, std::span<const LevelReview> reviews,
                       std::span<const Waiver> waivers = {}, const Message::Translator& translate = {});

} // namespace luxbench
