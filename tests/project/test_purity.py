"""The layers keep to what they promise, by the evidence of their symbols and includes."""
import os
import re
import unittest

from harness import BUILD, SOURCE, Case, needs_plain_build

# All that the cores may ask of the C library: memory, strings and sorting.
ALLOWED = r"(__)?((m|c|re)alloc|free|mem\w+|bcmp|str(len|r?chr|cmp|spn)|v?snprintf|qsort)(_chk)?"
COMPILERS_OWN = (
    r"__assert_fail|__stack_chk_\w+|__popcount\w+|__u?(div|mod)\w+|_GLOBAL_OFFSET_TABLE_"
)


@needs_plain_build
class Purity(Case):
    def writable_objects(self, *files):
        table, _ = self.call("objdump", "-t", *files)
        return re.findall(
            r" O (?:\.t?bss|\.t?data(?!\.rel\.ro)|\*COM\*)\S*\s+\w+ (?:\.hidden )?(\S+)", table
        )

    def test_the_cores_call_nothing_that_does_io_exits_or_reads_a_clock(self):
        table, _ = self.call("nm", os.environ["CORE_LIBRARY"])
        defined = set(re.findall(r" [TDR] (\S+)", table))
        needed = set(re.findall(r" U (\S+)", table)) - defined
        self.assertIn("malloc", needed)
        self.assertEqual(
            {name for name in needed if not re.fullmatch(f"{ALLOWED}|{COMPILERS_OWN}", name)}, set()
        )

    def test_the_signal_flag_is_the_only_mutable_static(self):
        objects = [
            *BUILD.glob("src/*/*.p/*.o"),
            *BUILD.glob("rushhour.p/*.o"),
            *BUILD.glob("traverse.p/*.o"),
        ]
        self.assertEqual(self.writable_objects(*objects), ["caught_signal"])

    def test_a_layer_includes_only_those_below_it(self):
        below = {"base": set(), "core": {"base"}, "platform": {"base", "core"}}
        below["ui"] = below["classic"] = below["platform"] | {"platform"}
        below["app"] = below["ui"] | {"ui", "classic"}
        for path in SOURCE.glob("src/**/*.[ch]"):
            layer, text = path.relative_to(SOURCE).parts[1], path.read_text()
            self.assertLessEqual(
                set(re.findall(r'#include "(\w+)/', text)), below[layer] | {layer}, path
            )
            self.assertTrue(layer == "ui" or "curses.h" not in text, path)


if __name__ == "__main__":
    unittest.main()
