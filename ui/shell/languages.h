#pragma once

class QMenu;

namespace luxbench {

/// That of the LANGUAGE variable, else the one chosen in the menu, else the system's.
void installLanguage();

/// One item for each translation that is built in. A choice holds from the next start.
void addLanguageItems(QMenu& menu);

} // namespace luxbench
