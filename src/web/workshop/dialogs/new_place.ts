// Adds a place, with stairs to it from another and back.
import * as Y from "yjs";
import { make } from "../../page/parts/dom.ts";
import { definitionOf, legendOf, mapsOf } from "../panels/map.ts";
import { addToLegend, floor, freeSign, paint } from "../panels/map_text.ts";
import type { Room } from "../room/parts.ts";
import { asId, messageText } from "../sync/messages.ts";
import { ask, field, input, Mistake } from "../widgets.ts";
import { say } from "../words.ts";

const definitions = (id: string, from: string) => `[place.${id}]
map = '''
###############
#.............#
#.............#
#.@...........#
#.............#
#.............#
###############
'''
legend."@" = { terrain = "stairs", spot = "${id}_exit" }

[spot.${id}_entrance]
exit = { to = "${id}", arrive = "${id}_exit" }

[spot.${id}_exit]
exit = { to = "${from}", arrive = "${id}_entrance" }
`;

const messages = (id: string, name: string, description: string, from: string) => `[place]
${id} = { name = ${messageText(name)}, description = ${messageText(description)} }

[spot]
${id}_entrance = { name = ${messageText(name)} }
${id}_exit = { name = ${messageText(from)} }
`;

/** On the first free cell of floor, from where the author can paint them elsewhere. */
function addStairs(room: Room, place: string, spot: string): void {
  const { files } = room.project;
  const map = mapsOf(room).find(({ table, id }) => table === "place" && id === place);
  const text = files.withId(map?.file)?.body;
  const y = map?.rows.findIndex((row) => row.text.includes(floor)) ?? -1;
  const sign = map && freeSign(map, [...legendOf(room, map).keys()], `<${spot}`);
  if (!map || !(text instanceof Y.Text) || y < 0 || !sign) throw new Mistake(say("places.no_room"));
  const changes = [
    ...paint(map, map.rows[y]?.text.indexOf(floor) ?? 0, y, sign),
    addToLegend(text.toString(), map, sign, `terrain = "stairs", spot = "${spot}"`),
  ];
  files.doc.transact(() => {
    for (const { from, to = from, insert = "" } of changes.sort((a, b) => b.from - a.from)) {
      text.delete(from, to - from);
      text.insert(from, insert);
    }
  });
}

export function askForPlace(room: Room): void {
  const { project, checker, editor } = room;
  const { files } = project;
  const name = input({ required: true, maxLength: 40, pattern: ".*\\S.*" });
  const description = input({ required: true, maxLength: 200 });
  const places = mapsOf(room).filter(({ table }) => table === "place");
  const from = make(
    "select",
    "",
    ...places.map(({ id }) => new Option(definitionOf(room, "place", id)?.name ?? id, id)),
  );
  const submit = () => {
    const messagesPath = (id: string) => `locales/${checker.outline?.language ?? "en"}/${id}.toml`;
    const isTaken = (id: string) =>
      definitionOf(room, "place", id) || files.at(`places/${id}.toml`) || files.at(messagesPath(id));
    const wanted = asId(name.value, "place");
    let id = wanted;
    for (let n = 2; isTaken(id); ++n) id = `${wanted}_${n}`;
    addStairs(room, from.value, `${id}_entrance`);
    files.put(messagesPath(id), {
      text: messages(id, name.value, description.value, from.selectedOptions[0]?.text ?? ""),
    });
    editor.open(files.put(`places/${id}.toml`, { text: definitions(id, from.value) }));
  };
  const fields = [
    field(say("about.name"), name),
    field(say("about.description"), description),
    field(say("places.from"), from),
  ];
  void ask(say("places.add"), say("new.create"), submit, ...fields);
}
