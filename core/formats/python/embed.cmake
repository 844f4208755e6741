# The fixed part of the editor script is a real Python file, so that it can be linted and type-checked.
set(script ${CMAKE_CURRENT_LIST_DIR}/update_level.py)
file(READ ${script} script_text)
file(CONFIGURE OUTPUT generated/update_level.inc CONTENT "R\"script(@script_text@)script\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
