// Makes shaders small. They share macros across files, which the usual minifiers cannot rename.

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** A word that is not a swizzle. */
const WORD = /(?<![.\w])[a-z]\w*/gi;
/** A macro, function, input or output, where it is declared. JavaScript looks uniforms up by name, so theirs stay. */
const GLOBAL = /(?<=^#define )\w+|(?<=^(?!uniform|precision|#)(?:layout\S* = \d\) )?(?:\w+ )+)(?!main\b)\w+(?=[(;])/gm;
/** A variable or a parameter, where it is declared. */
const LOCAL = /(?<=(?<!uniform )\b(?:bool|float|u?int|[biu]?vec\d|mat\d) )\w+|(?<=, )\w+(?= = )/g;
/** No swizzle has a capital, so a macro cannot replace one. */
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const SMALL = 'etinsarolhcdupfmgwvybxkzjq';

/** @param {string} letters @param {number} n */
const shortName = (letters, n) => letters[n % letters.length] + (Math.floor(n / letters.length) || '');

/** Drops comments and spare white space, keeping directives on lines of their own. @param {string} source */
export function minifyGlsl(source) {
  /** @param {string} code */
  const tight = (code) =>
    code.replace(/\s+/g, ' ').replace(/(?<![-+]) (?=\W|$)|(?<=[^-+\w]|^) | (?![-+])(?<=[-+] )/g, '');
  return source
    .replace(COMMENT, ' ')
    .split(/^[ \t]*(#.*)\n/m)
    .map((part, index) => (index % 2 ? `\n${part.replace(/(?<=^#define \w+ ?\b).+/, macro)}\n` : tight(part)))
    .join('')
    .replace(/\n+/g, '\n')
    .trimStart();

  /** A space before a parenthesis tells a macro's value from its parameters. @param {string} rest */
  function macro(rest) {
    return (rest[0] === ' ' ? ' ' : '') + tight(rest);
  }
}

/**
 * Gives short names to what a shader declares. Those at the top level are the same in all of its family.
 * @param {string} source one of the family, with nothing unindented inside a function but directives
 * @param {string[]} family
 */
export function shortenGlsl(source, family) {
  const globals = [...new Set(family.join('\n').replace(COMMENT, '').match(GLOBAL))];
  const functions = source.replace(COMMENT, ' ').split(/(?<=^\})/m);
  const renamed = functions.map((code) => {
    const locals = [...new Set(code.match(LOCAL))].filter((name) => !globals.includes(name));
    return code.replace(WORD, (word) => {
      if (globals.includes(word)) return shortName(CAPITALS, globals.indexOf(word));
      return locals.includes(word) ? shortName(SMALL, locals.indexOf(word)) : word;
    });
  });
  return renamed.join('');
}
