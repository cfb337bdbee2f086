// Does what a user does with the copy button: pastes its text into a source file.
#include "../config_text.hpp"
#include "samples.hpp"

#include <fstream>

int main(int count, char** arguments) {
    if (count != 2) {
        return 2;
    }
    std::ofstream file{arguments[1]};
    file << "#include <footwork/footwork.hpp>\n#include <vector>\n"
            "namespace playground {\nstd::vector<footwork::Config> pasted_configs() {\n"
            "std::vector<footwork::Config> configs;\n";
    for (const footwork::Config& config : playground::sample_configs()) {
        file << "{\n" << playground::config_text(config) << "configs.push_back(config);\n}\n";
    }
    file << "return configs;\n}\n}\n" << std::flush;
    return file ? 0 : 1;
}
