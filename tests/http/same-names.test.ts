import { bodyOf, refusal, useApi } from '../support/api';
import { query } from '../support/database';
import { makeGroup, makeMember, makePlayer } from '../support/people';

const api = useApi();

const ANNS = ['Ann', 'ann', 'A nn', 'A\u200dnn', 'Ann\ufe0f', 'An\u034fn', 'Ann\u3164', '\u3164A\u200d\u034fNN'];
const DIFFERENT = ['Ann', 'Anne', 'Änn', '👩‍🚀', '👩🚀', '👩🏽‍🚀', '❤️', '❤️‍🔥', '🇧🇷', '1️⃣', '1', 'علی\u200cرضا', 'ශ්\u200dරී'];

const makeChallenge = async () => bodyOf(await api.post('/v1/challenges', { kind: 'simon', title: 'Week 1' }), 201);
const enter = ({ id }, name) => api.deal('simon', { challenge: id, players: [{ name }] });

describe('in a group', () => {
  test.each(ANNS)('%j takes every name that reads the same', async (first) => {
    const group = await makeGroup(api);
    await makeMember(api, group, first);
    const { headers } = await makeMember(api, group, 'Otter');
    for (const name of ANNS) {
      const answers = [
        await api.post('/v1/players', { name, code: group.joinCode }),
        await api.post('/v1/players', { name }, group.headers),
        await api.patch('/v1/players/me', { name }, headers),
      ];
      expect(answers.map(refusal)).toEqual(Array(3).fill('409 name-taken'));
    }
  });

  test('of those who ask for one name at once, one gets it', async () => {
    const { joinCode: code } = await makeGroup(api);
    const answers = await Promise.all(ANNS.map((name) => api.post('/v1/players', { name, code })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(ANNS.length - 1).fill(409)]);
  });

  test('emoji and scripts that need joiners are kept as typed, and told apart', async () => {
    const group = await makeGroup(api);
    for (const name of DIFFERENT) expect((await makeMember(api, group, name)).name).toBe(name);
  });

  test('a member may respell their own name, which is free once they are renamed or deleted', async () => {
    const group = await makeGroup(api);
    const { headers } = await makeMember(api, group, 'ann');
    for (const name of ['Ann', 'Otter']) bodyOf(await api.patch('/v1/players/me', { name }, headers));
    const { id } = await makeMember(api, group, 'Ann');
    bodyOf(await api.delete(`/v1/players/${id}`, group.headers), 204);
    expect((await makeMember(api, group, 'Ann')).id).not.toBe(id);
  });

  test('members with an external id, and those of other groups, take no name', async () => {
    const group = await makeGroup(api);
    await makeMember(api, await makeGroup(api), 'Ann');
    await makePlayer(api, { name: 'Ann', externalId: '1' }, group.headers);
    await makeMember(api, group, 'Ann');
    const { headers } = await makePlayer(api, { name: 'Ann', externalId: '2' }, group.headers);
    expect(bodyOf(await api.patch('/v1/players/me', { name: 'ann' }, headers)).name).toBe('ann');
  });
});

describe('in a challenge', () => {
  test('names that read the same have one attempt', async () => {
    const challenge = await makeChallenge();
    const games = await Promise.all(ANNS.map((name) => enter(challenge, name)));
    expect(games.filter(({ ranked }) => ranked)).toHaveLength(1);
  });

  test('names that read differently have one each', async () => {
    const challenge = await makeChallenge();
    for (const name of DIFFERENT) {
      expect(await enter(challenge, name)).toMatchObject({ ranked: true, players: [{ name }] });
    }
  });

  test.each([...ANNS.map((name) => [name, ANNS]), ['👩‍🚀', ['👩‍🚀']], ['❤️', ['❤️', '❤']]])(
    'the attempt that 1.0.0 stored for %j still counts',
    async (first, others) => {
      const challenge = await makeChallenge();
      await enter(challenge, first);
      // Its keys set aside nothing but letter case.
      await query(
        api.environment.DATABASE_URL,
        `UPDATE "Attempt" SET "nameKey" = '${first.toLowerCase()}', "repeats" = NULL WHERE "challengeId" = '${challenge.id}';
         UPDATE "Challenge" SET "defaultList" = NULL WHERE id = '${challenge.id}'`,
      );
      for (const name of others) expect((await enter(challenge, name)).unrankedBecause).toBe('repeat-attempt');
      expect((await enter(challenge, 'Anne')).ranked).toBe(true);
    },
  );
});
