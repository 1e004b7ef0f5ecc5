#include "boards/named.hpp"
#include "cli/command.hpp"
#include "support/lists.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "theorems/theorems.hpp"

#include <fmt/format.h>

namespace pagoda {
namespace {

/// The words that a flag or an argument takes; none if it takes files or numbers. A board that
/// needs a size ends in its colon.
std::vector<std::string> known_values(const Flag& flag) {
    std::vector<std::string> words = flag.choices;
    if (flag.name == "--board") {
        for (const BoardFamily& family : board_families()) {
            const std::size_t colon = family.pattern.find(':');
            words.push_back(
                family.pattern.substr(0, colon == std::string::npos ? colon : colon + 1));
        }
    } else if (flag.name == "ID") {
        words = each(all_theorems(), &Theorem::id);
    }
    return words;
}

/// Sets `offered` to what may follow `$previous` under `$command`, in syntax that bash and zsh
/// share. Of a word such as --board=eng, the part before the value goes to `flag`.
std::string word_cases() {
    std::string cases;
    std::vector<std::string> names;
    for (const Command& command : ordered_commands()) {
        names.push_back(command.name);
        std::vector<std::string> flags{"--help"};
        std::vector<std::string> arguments;
        for (const Flag& flag : command.flags()) {
            if (flag.is_argument()) {
                arguments = known_values(flag);
                continue;
            }
            flags.push_back(flag.long_name());
            for (const std::string& name : split(flag.name, ',')) {
                if (flag.takes_value()) {
                    cases += fmt::format("    {}:{}:*) offered='{}' ;;\n", command.name, name,
                                         join(known_values(flag), " "));
                }
            }
        }
        cases += fmt::format("    {0}:*:-*) offered='{1}' ;;\n    {0}:*) offered='{2}' ;;\n",
                             command.name, join(flags, " "), join(arguments, " "));
    }
    return fmt::format(R"(  local flag= offered=
  if [[ $current == --*=* ]]; then
    previous=${{current%%=*}} flag=${{current%%=*}}= current=${{current#*=}}
  fi
  case $command:$previous:$current in
{}    :*) offered='{}' ;;
  esac
)",
                       cases, join(names, " "));
}

// Bash splits words at = and : too, and replaces only the last piece, $2. So the line is split
// afresh, at spaces, and each offer loses what stands before that piece.
std::string bash_completion() {
    return R"(_pagoda() {
  local words command=
  read -ra words <<< "${COMP_LINE:0:COMP_POINT}."
  local last=$((${#words[@]} - 1))
  local current=${words[last]%.} previous=${words[last - 1]}
  local kept=${current%"$2"}
  ((last < 2)) || command=${words[1]}
)" + word_cases() +
           R"(  mapfile -t COMPREPLY < <(compgen -P "$flag" -W "$offered" -- "$current")
  [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace
  COMPREPLY=("${COMPREPLY[@]#"$kept"}")
}
complete -o default -F _pagoda pagoda
)";
}

std::string zsh_completion() {
    return R"(#compdef pagoda
  local command=$words[2] current=$words[CURRENT] previous=$words[CURRENT-1]
  ((CURRENT > 2)) || command=
)" + word_cases() +
           R"(  compset -p ${#flag}
  local before=$compstate[nmatches]
  compadd -- ${${=offered}:#*:}
  compadd -S '' -- ${(M)${=offered}:#*:}
  ((compstate[nmatches] > before)) || _files
)";
}

std::string fish_completion() {
    std::string text;
    for (const Command& command : ordered_commands()) {
        text += fmt::format("complete -c pagoda -n __fish_use_subcommand -f -a {}\n", command.name);
        for (const Flag& flag : command.flags()) {
            text += fmt::format(
                "complete -c pagoda -n '__fish_seen_subcommand_from {}'{}{} -a '{}'\n",
                command.name, flag.is_argument() ? "" : " -l " + flag.long_name().substr(2),
                flag.is_argument() || !flag.takes_value() ? "" : " -r",
                join(known_values(flag), " "));
        }
    }
    return text;
}

ExitCode print_completion(const FlagValues& given) {
    const std::string shell = given.text("SHELL").value();
    print(shell == "bash"  ? bash_completion()
          : shell == "zsh" ? zsh_completion()
                           : fish_completion());
    return ExitCode::holds;
}

} // namespace

Command completion_command() {
    return {"completion",
            201,
            "Print the script that completes commands in a shell",
            {"pagoda completion bash > ~/.local/share/bash-completion/completions/pagoda"},
            {{Flag::choice("SHELL", "The shell", {"bash", "zsh", "fish"}).required()}},
            print_completion};
}

} // namespace pagoda
