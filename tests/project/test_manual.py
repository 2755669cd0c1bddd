"""The manual and the completions keep up with the programs."""
import re
import unittest

from harness import BUILD, SOURCE, Case

# Each program's commands, from its table.
PROGRAMS = {
    name: re.findall(r'\.name = "(\w+)"', (SOURCE / "src" / "app" / name / "main.c").read_text())
    for name in ("rushhour", "traverse")
}


def tags(program, section):
    """The headings of the paragraphs in a section of the program's page."""
    page = (SOURCE / "man" / f"{program}.6").read_text().replace("\\-", "-").replace("\\&", "")
    return re.findall(
        r"^\.TP\n\.\w+ (.*)", page.split(f".SH {section}\n")[1].split("\n.SH ")[0], re.M
    )


class Manual(Case):
    def help_of(self, program):
        commands = [[], *([name] for name in PROGRAMS[program])]
        return "".join(self.call(BUILD / program, *command, "--help")[0] for command in commands)

    def options(self, program):
        found = set(re.findall(r"^  (--[a-z-]+)", self.help_of(program), re.M))
        self.assertGreater(len(found), 10)
        return found

    def choices(self, program):
        if program == "rushhour":
            return {pack.stem for pack in SOURCE.glob("levels/[a-z]*.txt")}
        return set(re.findall(r"^  ([a-z]+) +[A-Z]", self.help_of(program), re.M))

    def test_the_pages_pass_lint(self):
        self.assertEqual(self.call("mandoc", "-Tlint", *SOURCE.glob("man/*.[56]")), ("", ""))

    def test_the_help_and_the_synopsis_name_every_command(self):
        for program, commands in PROGRAMS.items():
            self.assertIn("generate", commands)
            for command in commands:
                self.assertIn(f"  {program} {command} ", self.call(BUILD / program, "--help")[0])
                self.assertIn(
                    f".B {program} {command}", (SOURCE / "man" / f"{program}.6").read_text()
                )

    def test_the_pages_name_every_solver_generator_and_pack(self):
        for program in PROGRAMS:
            words = set(
                re.findall(
                    r"[a-z-]+", (SOURCE / "man" / f"{program}.6").read_text().replace("\\-", "-")
                )
            )
            self.assertLessEqual(self.choices(program), words)

    def test_every_option_has_its_paragraph(self):
        for program in PROGRAMS:
            documented = set(re.findall(r"--[a-z-]+", " ".join(tags(program, "OPTIONS"))))
            self.assertEqual(documented, self.options(program))

    def test_every_key_has_its_paragraph(self):
        for program in PROGRAMS:
            sources = [*SOURCE.glob(f"src/app/{program}/*/*.[ch]"), SOURCE / "src/ui/keymap.h"]
            sources.append(SOURCE / "src/ui/editor/editor.h")
            text = "".join(source.read_text() for source in sources)
            text = re.sub(r"PLACE_KEYS\[\].*?};", "", text, flags=re.S)  # a dialog shows its own
            table = "\n".join(re.findall(r"^ +\{\{(?:'|[A-Z0]).*", text, re.M))
            spelled = set(re.findall(r'"([^"]+)",\s+"[^"]+"\}[, \\]*$', table, re.M))
            self.assertEqual(spelled, {*tags(program, "KEYS"), *tags(program, "THE EDITOR")})
            # The rest are aliases: Space, and plus, minus and hjkl with Shift or without.
            characters = set(re.findall(r"'(.)'", table)) - set("=_ HJKL")
            self.assertLessEqual(characters, set(re.split(r", | and ", ", ".join(spelled))) | {","})

    def test_the_completions_know_every_option_and_choice(self):
        for program in PROGRAMS:
            choices = self.choices(program) | set(PROGRAMS[program])
            choices |= {maze.stem for maze in SOURCE.glob("mazes/*.txt") if program == "traverse"}
            for name in f"{program}.bash", f"_{program}":
                words = set(re.findall(r"[a-z-]+", (SOURCE / "completions" / name).read_text()))
                self.assertLessEqual(self.options(program) | choices, words, name)

    def test_no_line_of_a_zsh_completion_is_cut_off_from_its_command(self):
        for program in PROGRAMS:
            text = (SOURCE / "completions" / f"_{program}").read_text()
            self.assertNotRegex(text[text.index("_arguments") :], r"[^\\]\n +'--")

    def test_bash_completes_options_values_and_mazes(self):
        for words, expected in {
            "--sol": "--solver",
            "--solver = as": "astar",
            "generate --lo": "--loops",
            "spi": "spiral",
            "--ascii generate --lo": "--loops",
            "--ascii gen": "generate",
            "generate spi": "",
            "--png spi": "",
        }.items():
            script = f". '{SOURCE}/completions/traverse.bash'; COMP_WORDS=(traverse {words})\n"
            script += f"COMP_CWORD={len(words.split())}; _traverse '~/bin/traverse'\n"
            script += 'echo "${COMPREPLY[@]}"'
            self.assertEqual(self.call("bash", "-c", script)[0].strip(), expected)


if __name__ == "__main__":
    unittest.main()
