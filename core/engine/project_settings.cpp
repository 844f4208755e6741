#include "core/engine/project_settings.h"

#include "core/engine/units.h"

namespace luxbench {

IntensityUnit ProjectSettings::usableDefaultUnit() const
{
    return hasUnit(*engine, defaultUnit) ? defaultUnit : IntensityUnit::Candelas;
}

} // namespace luxbench
