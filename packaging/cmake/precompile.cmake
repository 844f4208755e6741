# Parses once the headers that nearly every file of `target` needs, and any more that are named.
# They are all other people's, so no edit here makes them stale.
function(luxbench_precompile target)
    target_precompile_headers(${target} PRIVATE
        <Eigen/Geometry> <algorithm> <filesystem> <fmt/format.h> <functional> <map> <optional> <span> <stop_token>
        <tl/expected.hpp> <unordered_map> <variant> ${ARGN})
endfunction()
