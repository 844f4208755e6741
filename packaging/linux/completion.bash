# shellcheck shell=bash
# Completes luxbench and luxbench-cli from their own help, so that it cannot fall behind them.
_luxbench() {
    local program=$1 word=$2 previous=$3 choices=
    local -a asked=("$program")
    [[ $program == *-cli && $COMP_CWORD -gt 1 ]] && asked+=("${COMP_WORDS[1]}")
    local help
    help=$(QT_QPA_PLATFORM=offscreen "${asked[@]}" --help 2>/dev/null)

    if [[ $word == -* ]]; then
        choices=$(grep -oE '^  (-[a-z], ?)?--[a-z0-9-]+' <<<"$help" | grep -oE -- '--[a-z0-9-]+')
    elif [[ $program == *-cli && $COMP_CWORD -eq 1 ]]; then
        choices=$(sed -n '/^Subcommands:/,$ s/^  \([a-z-]\+\).*/\1/p' <<<"$help")
    elif [[ $previous =~ ^--[a-z0-9-]+$ ]]; then
        # A value such as on|off lists its own choices. For any other, the shell offers files.
        choices=$(sed -n "s/^  $previous <\?\([a-z0-9-]\+|[a-z0-9|-]\+\).*/\1/p" <<<"$help" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _luxbench luxbench luxbench-cli
