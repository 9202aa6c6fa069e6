import { expect, test } from 'vitest';
import { en } from '../../ui/text/en';
import menu from '../../ui/text/menu.json';
import { zh } from '../../ui/text/zh';

/** Each message's key with its placeholders. Chinese has no singular. */
function outline(messages, prefix = '') {
  return Object.entries(messages).flatMap(([name, value]) => {
    if (typeof value === 'object') return outline(value, `${prefix}${name}.`);
    const placeholders = [...new Set(value.match(/{{\w+}}/g))].sort();
    return name.endsWith('_one') ? [] : [`${prefix}${name} ${placeholders} ${value.length > 0}`];
  });
}

test('Chinese has every message, with the same placeholders', () => {
  expect(outline(zh).sort()).toEqual(outline(en).sort());
  expect(outline(menu.zh).sort()).toEqual(outline(menu.en).sort());
});

test('the Chinese has no English but names and formats', () => {
  const names =
    /{{\w+}}|Clearwater|(Simon )?Tatham(’s Mines)?|Hexcells|ZiNi|Ctrl|MiB|3BV\/s|30x16|\.mine|[A-Z]{2,}/g;
  const texts = (messages) =>
    Object.values(messages).flatMap((value) => (typeof value === 'object' ? texts(value) : value));
  expect(texts(zh).filter((text) => /[a-z]/i.test(text.replace(names, '')))).toEqual([]);
});
