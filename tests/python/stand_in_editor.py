"""An editor that speaks Python Remote Execution on loopback, with the stand-in `unreal` module behind it.

It reads its level as one line of JSON, and prints the group that reaches it. Each further line is an expression,
which acts as the artist or sets a fault, and is answered with its value as JSON. It ends with its input.
It joins no multicast group, and connects to nothing but loopback.
"""
import contextlib
import io
import json
import os
import select
import socket
import time
import traceback
from typing import Any, Dict, List, Optional

import level_setup
import unreal


class Editor:
    def __init__(self, level: Dict[str, Any]) -> None:
        self.ids: List[str] = level.get("ids", ["stand-in"])
        self.about = {
            "user": "artist",
            "machine": "desk",
            "engine_version": "4.27.2-0+++UE4" if unreal.IS_UE4 else "5.6.1-0+++UE5",
            "engine_root": "",
            "project_root": level.get("project_root", ""),
            "project_name": level.get("project_name", "Hall"),
        }
        self.group = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.group.bind(("127.0.0.2", 0))
        self.stream: Optional[socket.socket] = None
        self.own_id = self.client = ""
        self.received = b""
        self.datagram_count = 0
        self.commands: List[str] = []
        self.fault = self.fault_on = ""
        self.held_back: List[Dict[str, Any]] = []

    def set_fault(self, fault: str, on: str = "") -> None:
        """For the commands whose text holds `on`."""
        self.fault, self.fault_on = fault, on

    def message(self, kind: str, source: str, dest: str, data: Dict[str, Any]) -> bytes:
        fields = {"version": 1, "magic": "ue_py", "type": kind, "source": source, "dest": dest, "data": data}
        return json.dumps(fields, ensure_ascii=self.fault != "split", indent="\t").encode()

    def hang_up(self) -> None:
        if self.stream:
            self.stream.close()
        self.stream, self.received = None, b""

    def read_datagram(self) -> None:
        datagram, sender = self.group.recvfrom(65536)
        self.datagram_count += 1
        message = json.loads(datagram)
        if (message["version"], message["magic"]) != (1, "ue_py"):
            return
        if message["type"] == "ping":
            for own_id in self.ids:
                self.group.sendto(self.message("pong", own_id, message["source"], self.about), sender)
        elif message["type"] == "open_connection" and message["dest"] in self.ids:
            if message["data"]["command_ip"] != "127.0.0.1":
                raise SystemExit("a client must listen on loopback")
            self.hang_up()
            self.own_id, self.client = message["dest"], message["source"]
            with contextlib.suppress(OSError):
                self.stream = socket.create_connection(("127.0.0.1", message["data"]["command_port"]))
                self.stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        elif message["type"] == "close_connection" and message["source"] == self.client:
            self.hang_up()

    def read_stream(self, stream: socket.socket) -> None:
        piece = stream.recv(65536)
        if not piece:
            self.hang_up()
            return
        self.received += piece
        try:
            message = json.loads(self.received)
        except ValueError:
            return
        self.received = b""
        if (message["type"], message["source"], message["dest"]) != ("command", self.client, self.own_id):
            raise SystemExit("a command must come from the client, and name this editor")
        self.commands.append(message["data"]["command"])
        self.answer(stream, message["data"])

    def run(self, command: Dict[str, Any]) -> Dict[str, Any]:
        mode = {"ExecuteFile": "exec", "ExecuteStatement": "single", "EvaluateStatement": "eval"}[command["exec_mode"]]
        printed = io.StringIO()
        try:
            with contextlib.redirect_stdout(printed):
                success, result = True, repr(eval(compile(command["command"], "<string>", mode), {}))
        except Exception:
            success, result = False, traceback.format_exc()
        output = [{"type": "Info", "output": line} for line in printed.getvalue().splitlines()]
        return {"success": success, "command": command["command"], "result": result, "output": output}

    def wake(self) -> List[bool]:
        """Runs what it was too busy for."""
        return [self.run(command)["success"] for command in self.held_back]

    def answer(self, stream: socket.socket, command: Dict[str, Any]) -> None:
        fault = self.fault if self.fault_on in command["command"] else ""
        if fault == "busy":
            self.held_back.append(command)
            return
        data = self.run(command)
        data["output"] += {
            "split": [{"type": "Warning", "output": '\u706f } \\" {'}],
            "huge": [{"type": "Info", "output": "x" * (17 << 20)}],
        }.get(fault, [])
        reply = self.message("command_result", "another" if fault == "impostor" else self.own_id, self.client, data)
        if fault == "split":
            cut = reply.index("\u706f".encode()) + 1
            for piece in (reply[:1], reply[1:cut], reply[cut:-1]):
                stream.sendall(piece)
                time.sleep(0.02)
            reply = reply[-1:]
        if fault == "hang_up":
            self.hang_up()
        else:
            stream.sendall(reply)


def main() -> None:
    lines = open(0, "rb", buffering=0)
    level = json.loads(lines.readline())
    level_setup.set_up(level)
    editor = Editor(level)
    names = {**vars(level_setup), "editor": editor, "os": os}
    print(json.dumps("%s:%d" % editor.group.getsockname()), flush=True)
    while True:
        waiting: List[Any] = [editor.stream, editor.group, lines]
        # One at a time, and the artist last, after whatever a client has already sent.
        ready = select.select([source for source in waiting if source], [], [])[0][0]
        if ready is lines:
            line = lines.readline()
            if not line:
                return
            print(json.dumps(eval(line, names)), flush=True)
        elif ready is editor.group:
            editor.read_datagram()
        else:
            try:
                editor.read_stream(ready)
            except OSError:
                editor.hang_up()


main()
