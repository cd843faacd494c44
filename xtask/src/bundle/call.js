// Stands in for Programmers: calls the `solution` of the file named on the command line with the
// JSON values on stdin, one a line, and prints what it returns.
const fs = require("fs");
const source = fs.readFileSync(process.argv[2], "utf8");
const { solution, rust } = new Function("require", `${source}\nreturn { solution, rust };`)(require);
const lines = fs.readFileSync(0, "utf8").split("\n").filter((line) => line.trim());
try {
  console.log(rust.stringify(solution(...lines.map(rust.parse))));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
