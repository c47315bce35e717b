// The face's text, the share of water and the crossings, from the settings and the wall clock.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { stage, useStorage } from './stage.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const read = (attributes, now) => stage({ lang: 'en', ...attributes }, now).after();

test('the default is Beijing time, half empty at noon', () => {
  const { share, live, wait, text } = read({ lang: 'zh' }, '2027-01-02T04:00:00Z');
  assert.deepEqual([share, live, wait], [0.5, true, 1000]);
  assert.deepEqual(text, {
    time: '12:00:00',
    period: '',
    datetime: '2027-01-02T12:00:00+08:00',
    date: '2027年1月2日 星期六',
    zone: '北京时间',
    left: '今日还剩 50%',
    note: '',
  });
});

test('one drop of 86,400 leaves each second', () => {
  const clock = stage({}, '2027-01-01T16:00:00Z');
  const drops = [0, 1000, 86_398_000, 999, 1].map((step) => Math.ceil(clock.after(step).share * 86_400 - 1e-9));
  assert.deepEqual(drops, [86_400, 86_399, 1, 1, 86_400]);
});

test('twelve hours run from 12 AM to 11 PM', () => {
  const shown = ['00:05', '11:59', '12:00', '23:30'].map((at) => {
    const { time, period } = read({ at, hours: '12' }).text;
    return `${time} ${period}`;
  });
  assert.deepEqual(shown, ['12:05:00 AM', '11:59:00 AM', '12:00:00 PM', '11:30:00 PM']);
});

test('zones are named for people', () => {
  const names = ['Tokyo', 'utc+5:30', '-3', '+10', 'UTC', 'Etc/UTC'].map((zone) => read({ zone }).text.zone);
  assert.deepEqual(names, ['Japan Standard Time', 'UTC+5:30', 'UTC-3', 'UTC+10', 'UTC', 'UTC']);
});

test('local follows the system, also when its zone changes', (t) => {
  const before = process.env.TZ;
  t.after(() => (before ? Object.assign(process.env, { TZ: before }) : delete process.env.TZ));
  process.env.TZ = 'Asia/Tokyo';
  const clock = stage({ zone: 'local' });
  assert.equal(clock.after().text.time, '13:00:00');
  process.env.TZ = 'Europe/London';
  assert.equal(clock.after().text.time, '04:00:00');
  assert.equal(clock.after(MINUTE).text.time, '04:01:00');
  assert.equal(clock.after().share, 1 - 241 / 1440);
});

test('days on which the clocks change are as long as they really are', () => {
  const days = [
    ['America/New_York', '2027-03-14', 23],
    ['America/New_York', '2027-11-07', 25],
    ['Australia/Lord_Howe', '2027-04-04', 24.5],
    ['America/Sao_Paulo', '2018-11-04', 23],
    ['America/Sao_Paulo', '2019-02-16', 25],
    ['America/Havana', '2023-11-05', 25],
    ['Pacific/Apia', '2011-12-29', 24],
  ];
  for (const [zone, at, length] of days) {
    const clock = stage({ zone, at });
    assert.equal(clock.after().share, 1, `${zone} ${at}`);
    assert.equal(clock.after(HOUR).share, (length - 1) / length, `${zone} ${at}`);
    for (let hour = 2; hour < length; hour++) clock.after(HOUR);
    assert.equal(clock.after((length % 1 || 1) * HOUR).share, 1);
    assert.deepEqual(
      clock.events.filter(([type]) => type === 'midnight'),
      [['midnight', 0]],
    );
  }
  assert.equal(read({ zone: 'Sao Paulo', at: '2018-11-04' }).text.time, '01:00:00');
});

test('the scale skips a skipped hour and repeats a repeated one', () => {
  const labels = (at) => read({ zone: 'New York', at }).marks.map(({ label }) => label);
  assert.deepEqual(labels('2027-03-14 12:00').slice(0, 4), ['00:00', '01:00', '03:00', '04:00']);
  assert.deepEqual(labels('2027-11-07 12:00').slice(0, 4), ['00:00', '01:00', '01:00', '02:00']);
  assert.deepEqual(read().marks[6], { share: 0.75, label: '06:00', major: true });
  assert.deepEqual(read({ hours: '12' }).marks[13], { share: 11 / 24, label: '1 PM', major: false });
  assert.deepEqual(read({ timer: '25m' }).marks[5], { share: 0.8, label: '20 min', major: true });
});

test('in any zone at any instant the face agrees with Intl, and each mark with the level at its time', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const spans = fc.constantFrom('', '9-18', '22-6', '00:30-04:45');
  const property = fc.property(zones, spans, fc.integer({ min: 4e11, max: 2.2e12 }), (zone, span, now) => {
    const { text, marks } = read({ zone, span }, now);
    assert.equal(text.datetime.slice(0, 19).replace('T', ' '), new Date(now).toLocaleString('sv', { timeZone: zone }));
    assert.equal(Date.parse(text.datetime), now - (now % 1000));
    // Two readings inside the period give the pace of the level, and so the instant at which it meets a mark.
    let inside = now;
    while (!read({ zone, span }, inside).share) inside += HOUR;
    const [first, second] = [inside, inside - 1].map((instant) => read({ zone, span }, instant).share);
    fc.pre(second > first);
    const { label, share } = marks[now % marks.length];
    const length = Math.round(1 / (second - first) / MINUTE) * MINUTE;
    assert.equal(read({ zone, span }, Math.round(inside + (first - share) * length)).text.time, `${label}:00`);
  });
  fc.assert(property, { seed: 86400, numRuns: 100 });
});

test('a span drains over its range and is empty outside it', () => {
  const shares = (span, ...times) => times.map((at) => read({ span, at }).share);
  assert.deepEqual(shares('9-18', '08:59:59', '09:00', '13:30', '18:00', '23:00'), [0, 1, 0.5, 0, 0]);
  assert.deepEqual(shares('22-6', '21:00', '22:00', '00:00', '04:00', '06:00', '12:00'), [0, 1, 0.75, 0.25, 0, 0]);
  assert.equal(read({ span: '22-6', zone: 'New York', at: '2027-03-14 00:00' }).share, 5 / 7);
  assert.equal(read({ span: '02:10-02:50', zone: 'New York', at: '2027-03-14 03:20' }).share, 0);
  assert.equal(read({ span: '9-18', at: '13:30' }).text.left, '50% left until 18:00');
  assert.equal(read({ span: '9-18', at: '19:00' }).text.left, 'Fills at 09:00');
  assert.equal(read({ span: '9-18', at: '19:00' }).rate, 0);
});

test('each crossing is told once, with how late it was seen', () => {
  const clock = stage({ span: '22-6' }, '2027-01-02T21:59:59.500+08:00');
  const after = (step) => {
    clock.after(step);
    return clock.events.splice(0);
  };
  assert.deepEqual(after(0), []);
  assert.deepEqual(after(600), [
    ['refill', 100],
    ['hour', 100],
  ]);
  assert.deepEqual(after(600), []);
  assert.deepEqual(after(3 * HOUR), [
    ['midnight', HOUR + 700],
    ['hour', 700],
  ]);
  assert.deepEqual(after(-5 * HOUR), []);
  assert.equal(clock.after().text.time, '20:00:00');
  clock.settings.setAttribute('zone', 'Auckland');
  assert.deepEqual(after(0), []);
  clock.settings.setAttribute('at', '2030-01-01');
  assert.deepEqual(after(0), []);
});

test('at and speed make a time that is marked as not live', () => {
  const clock = stage({ lang: 'en', at: '2030-06-01 23:59', speed: '60' });
  assert.equal(clock.after(5000).text.datetime, '2030-06-01T23:59:00+08:00');
  assert.equal(clock.after(1500).text.datetime, '2030-06-02T00:00:30+08:00');
  assert.deepEqual(clock.events[0], ['midnight', 500]);
  assert.equal(clock.after().text.note, 'Not live · 60×');
  clock.settings.setAttribute('speed', '0');
  const held = clock.after(HOUR);
  assert.deepEqual([held.text.time, held.rate, held.live, held.wait], ['00:00:30', 0, false, 1000]);
  clock.settings.setAttribute('speed', null);
  clock.settings.setAttribute('at', null);
  assert.deepEqual([clock.after().text.datetime, clock.after().text.note], ['2027-01-02T13:00:06+08:00', '']);
});

test('text and marks are made only when they change', () => {
  const clock = stage();
  const { text, marks, second } = clock.after();
  assert.equal(clock.after(999).text, text);
  assert.equal(clock.after().wait, 1);
  assert.equal(clock.after(1).second, second + 1);
  assert.equal(clock.after().marks, marks);
});

test('a timer beats a span, and starts, pauses, resets and ends once', () => {
  const clock = stage({ lang: 'en', span: '20-21', timer: '10m' });
  const { timer } = clock.time;
  const after = (step) => [clock.after(step).text.time, clock.after().share, clock.after().text.left];
  assert.deepEqual(after(0), ['00:10:00', 1, 'Timer · 12:00']);
  assert.deepEqual(after(5 * MINUTE), ['00:05:00', 0.5, 'Timer · 12:05']);
  timer.pause();
  assert.deepEqual(after(MINUTE), ['00:05:00', 0.5, 'Timer paused · 12:06']);
  timer.start();
  assert.deepEqual(after(5 * MINUTE + 250), ['00:00:00', 0, 'Time is up · 12:11']);
  clock.after(MINUTE);
  assert.deepEqual(clock.events, [['timerend', 250]]);
  timer.reset();
  assert.deepEqual(after(MINUTE), ['00:10:00', 1, 'Timer paused · 12:13']);
  clock.settings.setAttribute('speed', '60');
  timer.start();
  assert.equal(clock.after(1000).share, 0.9);
});

test('a timer survives a reload, running or paused, beside a timer of another length', () => {
  useStorage();
  const open = (timer, minutes) => stage({ remember: '', timer }, 1.8e12 + minutes * MINUTE);
  open('25m', 0);
  open('5m', 1);
  const second = open('25m', 10);
  assert.equal(second.after().text.time, '00:15:00');
  second.time.timer.pause();
  assert.equal(open('25m', 600).after().text.time, '00:15:00');
  assert.equal(open('5m', 600).after().text.time, '00:05:00', 'a link to a timer that has ended starts it anew');
});

test('a chosen timer that ended while the page was closed sounds if it has just ended, and else gives way to the clock', () => {
  for (const [minutes, time, events] of [
    [5.5, '00:00:00', [['timerend', 30_000]]],
    [7, '16:07:00', []],
    [600, '02:00:00', []],
  ]) {
    useStorage();
    stage({ remember: '' }, 1.8e12).settings.choose('timer', '5m');
    const clock = stage({ remember: '' }, 1.8e12 + minutes * MINUTE);
    assert.equal(clock.after().text.time, time);
    assert.deepEqual(clock.events, events);
  }
});

test('a chosen timer lasts while it is paused, and does not come back once its end was seen or its state dropped', () => {
  useStorage();
  const open = (minutes, attributes) => stage({ remember: '', ...attributes }, 1.8e12 + minutes * MINUTE);
  const first = open(0);
  first.settings.choose('timer', '5m');
  first.after(MINUTE);
  first.time.timer.pause();
  const second = open(60);
  assert.equal(second.after().text.time, '00:04:00');
  second.time.timer.start();
  assert.equal(second.after(4 * MINUTE).share, 0);
  assert.equal(open(64).after().text.time, '17:04:00');
  const later = open(40 * 1440);
  later.settings.setAttribute('timer', '1m');
  assert.equal(open(40 * 1440).after().text.time, '16:00:00');
});

test('a system clock that is set back neither refills nor holds a timer or a replay', () => {
  useStorage();
  const clock = stage({ remember: '', timer: '25m' });
  const shown = (clock, ...steps) => steps.map((step) => clock.after(step).text.time);
  assert.deepEqual(shown(clock, 10 * MINUTE, -HOUR, MINUTE), ['00:15:00', '00:15:00', '00:14:00']);
  assert.deepEqual(shown(stage({ remember: '', timer: '25m' }, clock.now), 0, -MINUTE), ['00:14:00', '00:14:00']);
  const replay = stage({ at: '09:00', speed: '2' });
  assert.deepEqual(shown(replay, 0, 10 * MINUTE, -HOUR, MINUTE), ['09:00:00', '09:20:00', '09:20:00', '09:22:00']);
});

test('the rate is the share that drains in a real second', () => {
  const rates = [{}, { speed: '1440' }, { timer: '25m' }, { span: '11-13' }, { span: '20-21' }, { speed: '0' }];
  assert.deepEqual(
    rates.map((attributes) => read(attributes).rate),
    [1 / 86_400, 1 / 60, 1 / 1500, 1 / 7200, 0, 0],
  );
});
