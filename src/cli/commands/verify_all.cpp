#include "cli/command.hpp"

namespace pagoda {

Command verify_all_command() {
    const Command verify = verify_command();
    return {"verify-all",
            10,
            "Check every theorem",
            {"pagoda verify-all", "pagoda verify-all --format junit -o results.xml",
             "pagoda verify-all --coq", "pagoda verify-all --deep --shard 1/4"},
            {without(verify.flags(), {"ID"})},
            verify.run};
}

} // namespace pagoda
