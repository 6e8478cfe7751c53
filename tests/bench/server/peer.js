// The peer of the server's benchmark: Express, giving the same reply of so many bytes to every command.
const express = require("express");

const reply = JSON.stringify({ ok: true, padding: "" }).replace('""', `"${"x".repeat(process.argv[2] - 24)}"`);
const app = express();
app.post("/api/games/:id/commands", (request, response) => response.type("json").send(reply));
const server = app.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
