import subprocess
import sys
import zipfile

from tests.support import ROOT, LiveServer, ok, play_out


def test_the_wheel_serves_plays_and_learns_from_another_folder(tmp_path, stocked_database):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert (site / "app" / "static" / "index.html").is_file()

    with LiveServer(tmp_path / "new.db", folder=site) as server:
        assert "Crownhead" in server.client.get("/").text
        play_out(server.client, ok(server.client.post("/api/games"), 201))
        assert ok(server.client.get("/api/agents/novice"))["version"] == 1
