#include <charconv>
#include <fstream>
#include <iostream>

#include "fight.hpp"

namespace {

int usage() {
  std::cerr << "usage: barrow_host CONTENT [--seed N] [--record FOLDER] [--transcript FILE]\n";
  return 2;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc % 2 != 0 || argc < 2 || argv[1][0] == '-') return usage();
  FightOptions options;
  std::ofstream transcript;
  for (int i = 2; i < argc; i += 2) {
    const std::string flag = argv[i], value = argv[i + 1];
    if (flag == "--seed") {
      const char* end = value.data() + value.size();
      const auto parsed = std::from_chars(value.data(), end, options.seed);
      if (parsed.ec != std::errc() || parsed.ptr != end) return usage();
    } else if (flag == "--record") {
      options.recordings = value;
    } else if (flag == "--transcript") {
      transcript.open(value, std::ios::binary);
      options.transcript = &transcript;
    } else {
      return usage();
    }
  }
  const aggrod::Content content(argv[1]);
  if (!content.warnings().empty()) std::cerr << content.warnings() << "\n";
  const bool has_won = fight(content, options, std::cout);
  if (options.transcript && !transcript.flush()) throw std::runtime_error("cannot write the transcript");
  std::cout << (has_won ? "The king is dead.\n" : "The king has outlasted the heroes.\n");
  return has_won ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "barrow_host: " << error.what() << "\n";
  return 1;
}
