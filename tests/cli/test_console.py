"""What the commands print, and where they say that a fault lies."""

from support import CASES, cli, process, write


def test_ascii_console():
    result = process("odds", CASES / "good" / "tour.yaml", "Weather", env={"PYTHONIOENCODING": "ascii"})
    assert result.returncode == 0 and b"#####" in result.stdout and b"1/6" in result.stdout


def test_a_pipe_gets_every_letter():
    result = process("show", "witcher", "--lang", "ru", env={"PYTHONIOENCODING": "cp1252"})
    assert result.stdout.decode() == cli("show", "witcher", "--lang", "ru").stdout


def test_sheet_file_faults_are_located_in_it(tmp_path):
    sheet = write(tmp_path / "w.yaml", "kind: sword\ndamage: 2d\n")
    said = cli("run", "witcher", "attack", "stat=5", "skill=5", f"weapon=@{sheet}", "defender={hp: 9, stun: 50}").stderr
    assert "w.yaml:2:9" in said and "`attack` takes:" in said
