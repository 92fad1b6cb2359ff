// Loads a Robrick program into Blockly and runs the JavaScript that Blockly makes of it.
// Only Sharp's blocks are stood in. What they do outside (post, speak, listen, wait) is written to
// stdout as a line of JSON, and the program goes on when a line of JSON answers on stdin.
const fs = require("node:fs");
const vm = require("node:vm");
const Blockly = require("blockly");
const { javascriptGenerator: generator, Order } = require("blockly/javascript");

// As seen in public Robrick programs. Blockly complains of any other block or input.
const SHARP = {
  robohon_startBlocks: { shape: "start" },
  robohon_listenStart: { shape: "start", values: ["KEYWORD"] },
  robohon_speak: { shape: "statement", values: ["WORD"] },
  robohon_speakmove: { shape: "statement", fields: ["MOTION"], values: ["WORD"] },
  robohon_wait: { shape: "statement", values: ["SEC"] },
  robohon_listenwaitany: { shape: "statement" },
  robohon_lastlistenword: {},
  robohon_webapi_base_new: {
    fields: ["METHOD"],
    values: ["URL", "HEADER0", "HEADER1", "WEBAPI_BODY"],
    run: ({ METHOD, URL, HEADER0, HEADER1, WEBAPI_BODY }) =>
      outside("request", {
        method: METHOD,
        url: URL,
        headers: { ...HEADER0, ...HEADER1 },
        data: WEBAPI_BODY,
      }),
  },
  robohon_webapi_header: {
    values: ["HEADER_NAME", "HEADER_VALUE"],
    run: ({ HEADER_NAME, HEADER_VALUE }) => ({ [HEADER_NAME]: HEADER_VALUE }),
  },
  robohon_toNumber: { values: ["STRING_VALUE"], run: ({ STRING_VALUE }) => +STRING_VALUE },
  dict_create: { values: ["VALUE"], run: ({ VALUE }) => JSON.parse(VALUE) },
  dict_get: { values: ["DICT", "KEY"], run: ({ DICT, KEY }) => DICT[KEY] },
  dict_in: { values: ["DICT", "KEY"], run: ({ DICT, KEY }) => KEY in DICT },
};

function outside(act, inputs) {
  fs.writeSync(1, `${JSON.stringify({ act, inputs })}\n`);
  const byte = Buffer.alloc(1);
  let line = "";
  while (!line.endsWith("\n")) {
    if (!fs.readSync(0, byte)) process.exit();
    line += byte;
  }
  return JSON.parse(line);
}

function define(type, { shape = "value", fields = [], values = [] }) {
  Blockly.Blocks[type] = {
    init() {
      for (const name of fields) {
        this.appendDummyInput().appendField(new Blockly.FieldTextInput(), name);
      }
      for (const name of values) this.appendValueInput(name);
      this.setOutput(shape === "value");
      this.setPreviousStatement(shape === "statement");
      this.setNextStatement(shape !== "value");
    },
  };
  generator.forBlock[type] = (block) => {
    const inputs = [
      ...fields.map((name) => `${name}: ${JSON.stringify(block.getFieldValue(name))}`),
      ...values.map((name) => `${name}: ${generator.valueToCode(block, name, Order.NONE)}`),
    ];
    const call = `sharp("${type}", {${inputs.join(", ")}})`;
    return shape === "value" ? [call, Order.FUNCTION_CALL] : `${call};\n`;
  };
}

console.warn = (...complaint) => {
  throw new Error(complaint.join(" "));
};
for (const [type, shape] of Object.entries(SHARP)) define(type, shape);
const workspace = new Blockly.Workspace();
const xml = Blockly.utils.xml.textToDom(fs.readFileSync(process.argv[2], "utf8"));
Blockly.Xml.domToWorkspace(xml, workspace);
if (workspace.getTopBlocks().length !== 1 || !workspace.allInputsFilled(false)) {
  throw new Error("Some blocks do not fit together");
}
vm.runInNewContext(generator.workspaceToCode(workspace), {
  sharp: (type, inputs) => SHARP[type].run ? SHARP[type].run(inputs) : outside(type, inputs),
});
