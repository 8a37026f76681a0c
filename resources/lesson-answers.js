// Reading an answer. What is right comes from Python, in each question's `data-accepted`.

// A Chinese keyboard gives ０．５ and ，.
function plain(typed) {
  return typed.normalize("NFKC").replace(/−/g, "-").replace(/。/g, ".").replace(/⁄/g, "/").trim();
}

function readNumber(text) {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

function isInRange(typed, { low, high, roundings }) {
  const [, top, bottom, percent] = plain(typed).replace(/\s/g, "").match(/^(.*?)(?:\/(.*?))?(%?)$/);
  const isFraction = bottom !== undefined;
  const number = readNumber(top) / (isFraction ? readNumber(bottom) : 1) / (percent ? 100 : 1);
  if (!Number.isFinite(number)) return null;
  const digits = top.split(/e/i)[0].replace(/\D/g, "").replace(/^0+/, "").length;
  const isTyped = (rounding) =>
    rounding.digits === digits && rounding.number === Number(number.toPrecision(digits));
  return (low <= number && number <= high) || (!isFraction && digits > 0 && roundings.some(isTyped));
}

function isInEllipse(typed, { centre, radii }) {
  const point = plain(typed).replace(/^[([\s]+|[)\]\s]+$/g, "").split(/\s*[,;、]\s*|\s+/).map(readNumber);
  if (point.length !== 2 || !point.every(Number.isFinite)) return null;
  return Math.hypot(...point.map((each, axis) => (each - centre[axis]) / radii[axis])) <= 1;
}

// Null for what is no answer at all, which costs no attempt.
function isRight(answer, accepted) {
  if (accepted.kind === "options") return accepted.right.includes(Number(answer));
  return (accepted.kind === "range" ? isInRange : isInEllipse)(answer, accepted);
}
