"""What other systems, shells and bare installs would meet."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gorka.cli.commands.completion import SHELLS
from tests.support import missing

WITHOUT = "import sys; sys.modules.update(dict.fromkeys({!r})); "


def python(code, **env):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, env=os.environ | env, timeout=60)


@pytest.mark.long
@pytest.mark.parametrize(
    ("extra", "absent", "code"),
    [
        ("pettingzoo", ["pettingzoo", "gymnasium"], "import gorka.envs.pettingzoo"),
        ("openspiel", ["pyspiel"], "import gorka.envs.openspiel"),
        (
            "postgres",
            ["psycopg"],
            "from gorka.cli.app import run; "
            "sys.exit(run(['--no-browser', '--port', '0', '--db', 'postgresql://127.0.0.1:1/g']))",
        ),
    ],
    ids=["pettingzoo", "openspiel", "database"],
)
def test_a_missing_extra_names_the_line_that_installs_it(extra, absent, code):
    ran = python(WITHOUT.format(absent) + code)
    assert (ran.returncode, f'-m pip install "gorka[{extra}]"'.encode() in ran.stderr) == (1, True)


@pytest.mark.long
@pytest.mark.parametrize("encoding", ["cp866", "cp1251", "cp437", "ascii"])
def test_every_help_page_survives_an_old_console(encoding):
    code = (
        "from gorka.cli.app import COMMANDS, run; "
        "raise SystemExit(sum(run([name, '--help', '--lang', 'ru']) for name in COMMANDS))"
    )
    ran = python(code, PYTHONIOENCODING=encoding)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert ("Примеры" in ran.stdout.decode(encoding)) == (encoding in ("cp866", "cp1251"))


@pytest.mark.long
def test_no_file_is_read_in_the_locales_encoding(tmp_path):
    code = f"""
from gorka.cli.app import run
from gorka.server.app import make_app
from gorka.store import open_database
file = {str(tmp_path / "hands.toml")!r}
make_app(None)
lines = ["rules"], ["play", "--humans", "0", "--hands", "2", "--record", file], ["replay", file]
raise SystemExit(sum(map(run, lines)))
"""
    ran = python(code, PYTHONWARNDEFAULTENCODING="1", PYTHONWARNINGS="error::EncodingWarning")
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("shell", SHELLS)
def test_each_shell_has_a_script(gorka, shell):
    assert "_GORKA_COMPLETE" in gorka("completion", shell).out


@pytest.mark.long
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("p", "play prune"),
        ("play --variant ''", "classic points"),
        ("join --b", "--bot"),
        ("--i", ""),
    ],
)
def test_bash_completes_commands_flags_and_choices(typed, offered):
    if os.name == "nt":
        missing("no bash")
    script = f"""
        export PATH="{Path(sys.executable).parent}":$PATH
        eval "$(gorka completion bash)"
        COMP_WORDS=(gorka {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _gorka_completion gorka; echo "${{COMPREPLY[@]}}"
    """
    assert subprocess.check_output(["bash", "-c", script], text=True).strip() == offered
