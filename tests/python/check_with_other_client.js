// Holds the stand-in editor to a client that we did not write, on loopback. See docs/live-link.md.
const assert = require("assert");
const { spawn } = require("child_process");
const dgram = require("dgram");
const { once } = require("events");
const net = require("net");
const { RemoteExecution, RemoteExecutionConfig } = require("unreal-remote-execution");

for (const name of ["addMembership", "setMulticastInterface", "setMulticastLoopback", "setMulticastTTL"]) {
    dgram.Socket.prototype[name] = () => {};
}

async function freePort() {
    const server = net.createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

async function check(editor) {
    editor.stdin.write('{"actors": [{"class": "PointLight", "name": "Lamp"}]}\n');
    const [group, port] = JSON.parse(await once(editor.stdout, "data")).split(":");
    assert.equal(group, "127.0.0.2");
    const commands = ["127.0.0.1", await freePort()];
    const client = new RemoteExecution(new RemoteExecutionConfig(0, [group, Number(port)], "127.0.0.1", commands));
    await client.start();
    const node = await client.getFirstRemoteNode(1000, 20000);
    assert.equal(node.data.project_name, "Hall");
    await client.openCommandConnection(node);

    const run = (text, mode) => client.runCommand(text, true, mode);
    const listing = await run("import unreal\nprint(unreal.ACTORS[0].get_name())", "ExecuteFile");
    assert.deepEqual([listing.success, listing.result, listing.output], [true, "None", [{ type: "Info", output: "Lamp" }]]);
    assert.equal((await run("6 * 7", "ExecuteStatement")).output[0].output, "42");
    assert.equal((await run("'a' * 2", "EvaluateStatement")).result, "'aa'");
    const failed = await run("1 / 0", "EvaluateStatement");
    assert(!failed.success && failed.result.includes("ZeroDivisionError"));
    assert.equal((await run("print('x' * 5000000)", "ExecuteFile")).output[0].output.length, 5000000);

    client.stop();
    editor.stdin.write("editor.stream is None\n");
    assert.equal(JSON.parse(await once(editor.stdout, "data")), true);
    console.log("The stand-in and the client agree.");
}

const editor = spawn("python3", ["-B", __dirname + "/stand_in_editor.py"], { stdio: ["pipe", "pipe", "inherit"] });
check(editor).finally(() => editor.kill());
