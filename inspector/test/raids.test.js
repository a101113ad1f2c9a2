import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  MARKUP,
  button,
  clickMap,
  drawn,
  find,
  folderOf,
  inksAt,
  joinAs,
  launch,
  open,
  pause,
  section,
  serve,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A field of 48 by 36 m that runs with no player, and whatever the test puts in it. */
async function field(t, files) {
  const content = folderOf(t, {
    "settings.csv": "fade_in,block_rate\n0,0%\n",
    "zones.csv": "id,map,entry_x,entry_z,stay_awake\nfield,field,10.5,18.5,yes\n",
    "maps/field.txt": `${".".repeat(48)}\n`.repeat(36),
    "classes.csv": "id,hp,damage\nhero,100000,10\n",
    ...files,
  });
  return (await serve(t, ["--content", content, "--seed", "1"])).url;
}

const told = (page, text) => page.locator("#feed .entry", { hasText: text }).first().waitFor({ state: "attached" });

/** The bare floor has 26 of red, a mark has more than this, and its filled part more than that. */
const [MARKED, FILLED] = [45, 85];

test("each shape is drawn on just those whom it hits", async (t) => {
  const shapes = ["circle", "ring", "cone", "line", "box"];
  const url = await field(t, {
    "monsters.csv": "id,hp,wander,temperament\npriest,100,0,passive\npeg,100,0,passive\n",
    "spawns.csv": "id,zone,monster,x,z,count,radius\npriest,field,priest,1,1,1,0\npegs,field,peg,24,18,500,20\n",
    "markers.csv": `zone,id,x,z,facing\n${["14,10,0", "32,10,0", "10,19,50", "20,16,35", "32,28,-30"]
      .map((place, at) => `field,${shapes[at]},${place}\n`)
      .join("")}`,
    "skills.csv": `id,aim,affects,status,lasts,pulse,shape,area,inner_radius,arc,width
circle,self,allies,touched,600,0.2,circle,5,,,
ring,self,allies,touched,600,0.2,ring,7,4,,
cone,self,allies,touched,600,0.2,cone,13,4,70,
line,self,allies,touched,600,0.2,line,16,,,3
box,self,allies,touched,600,0.2,box,12,,,5
`,
    "statuses.csv": "id,duration\ntouched,600\n",
    "rules.csv": "monster,action,graph,conditions\npriest,run,bless,on_spawn\n",
    "graphs/bless.yaml": `do: [${shapes.map((id) => `{trigger: ${id}, at: ${id}}`).join(", ")}]\n`,
  });
  const page = await open(t, browser, url);
  await page.waitForFunction(() => {
    const { marks = [], markers = [] } = window.scene.look ?? {};
    return marks.length === 5 && markers.length === 501 && marks.every(({ remainingMs }) => remainingMs < 599_000);
  });
  const pegs = await page.evaluate(() =>
    window.scene.look.markers.map(({ path: [x, , z], statuses }) => ({ x, z, isHit: statuses.length > 0 })),
  );
  // They would hide the ground that they stand on.
  await button(page, "Spawns").click();
  await page.getByLabel("pegs is on").click();
  await page.waitForFunction(() => window.scene.figures.size === 1);
  await page.locator("#legend").getByText("helps monsters").waitFor();
  await page.evaluate(() => {
    const pen = window.view.canvas.getContext("2d");
    pen.fillText = pen.strokeText = () => {};
  });

  // One that stands on an edge says nothing either way.
  const around = ({ x, z }) => [-0.2, 0.2].flatMap((dx) => [-0.2, 0.2].map((dz) => [x + dx, z + dz]));
  const inks = await inksAt(page, pegs.flatMap(around));
  const clear = pegs
    .map((peg, at) => ({ ...peg, marked: inks.slice(at * 4, at * 4 + 4).filter(([red]) => red > MARKED).length }))
    .filter(({ x, marked }) => x > 2 && marked % 4 === 0);
  assert.ok(clear.length > 400 && clear.filter(({ isHit }) => isHit).length > 100);
  assert.deepEqual(
    clear.filter(({ isHit, marked }) => isHit !== marked > 0),
    [],
  );
});

test("a page that opens in the middle of a cast shows it, and it fills by game time", async (t) => {
  const url = await field(t, {
    "monsters.csv": "id,name,hp,wander,radius\nogre,Ogre,100000,0,1.5\n",
    "spawns.csv": "id,zone,monster,x,z\nogre,field,ogre,24,18\n",
    "skills.csv": "id,aim,area,telegraph,damage,delay_before_atk,school\nquake,self,16,yes,1,60,earth\n",
    "rules.csv": "monster,action,skill,conditions\nogre,skill,quake,interacted\n",
    "zones.csv": "id,map,entry_x,entry_z\nfield,field,24,14.5\n",
  });
  const first = await open(t, browser, url);
  await joinAs(first, "hero");
  await find(first, "ogre");
  await button(first, "Talk").click();
  await section(first, "Cast")
    .getByText(/^interruptible · 5\d\.\d s$/)
    .waitFor();
  await pause(first);
  const left = await first.evaluate(() => `${(window.scene.look.marks[0].remainingMs / 1000).toFixed(1)} s`);
  await first.goto("about:blank");

  const page = await open(t, browser, url);
  assert.equal(await drawn(page, /^quake/), `quake ${left}`);
  const reds = async () =>
    (
      await inksAt(
        page,
        [5, 15, 18].map((x) => [24.5 - x, 19.5]),
      )
    ).map(([red]) => red);
  const [near, far, outside] = await reds();
  assert.ok(near > MARKED && near < FILLED && far === near && outside < MARKED, `${[near, far, outside]}`);
  assert.equal(await drawn(page, /^quake/), `quake ${left}`);

  await page.getByLabel("Speed").selectOption("10");
  await page.waitForFunction(() => window.scene.pace.speed === 10);
  await button(page, "Resume").click();
  await drawn(page, /^quake [1-3]\d\./);
  const later = await reds();
  assert.ok(later[0] > FILLED && later[2] < MARKED, `${later}`);
});

test("an area follows its carrier and grows, a shot flies, and a body shows its facing", async (t) => {
  const url = await field(t, {
    "classes.csv": "id,hp,damage,skills\nhero,100000,10,halo; lob\n",
    "skills.csv": `id,aim,area,heal,lasts,follows,grows,damage,range,delivery,projectile,projectile_speed
halo,self,2,1,600,yes,0.5,,,,,
lob,enemy,,,,,,1,60,shot,straight,1
`,
    "monsters.csv": "id,name,hp,wander,radius,temperament\npost,Post,100,0,2,passive\n",
    "spawns.csv": "id,zone,monster,x,z,facing\npost,field,post,40,10.5,90\n",
  });
  const page = await open(t, browser, url);
  await joinAs(page, "hero");
  await find(page, "post");
  await button(page, "Fit").click();
  await page.keyboard.press("1");
  await page.locator("#legend").getByText("players' side").waitFor();
  await clickMap(page, () => ({ x: 10.5, z: 10.5 }));
  await page.waitForFunction(() => window.scene.figures.get(window.scene.me).z < 10.6);
  await page.keyboard.press("2");
  await page.waitForFunction(
    () => window.scene.look.marks[1]?.lengthMs - window.scene.look.marks[1]?.remainingMs > 2000,
  );
  await pause(page);
  await page.keyboard.press("Escape");
  const [halo, shot] = await page.evaluate(() =>
    window.scene.look.marks.map(({ lengthMs, remainingMs }) => (lengthMs - remainingMs) / 1000),
  );
  const radius = 2 + halo / 2;
  const [inside, outside, head, front, back] = await inksAt(page, [
    [10.5, 10.5 - radius + 0.4],
    [10.5, 10.5 - radius - 0.4],
    [10.5 + shot, 10.5],
    [40, 11.3],
    [40, 9.7],
  ]);
  assert.ok(inside[1] > 90 && inside[0] < MARKED && outside[1] < 50, `${inside} and ${outside}`);
  assert.ok(head[0] > 200, `${head}`);
  assert.ok(front[0] > back[0] + 30, `${front} and ${back}`);
});

test("the panel, the play bar and Decisions follow an encounter", async (t) => {
  const url = await field(t, {
    "classes.csv": "id,hp,damage,resources,skills\nhero,100000,10,mana,bolt; pray\n",
    "resources.csv": "id,maximum\nmana,50\nrage,80\n",
    "skills.csv": `id,aim,range,damage,costs,channel,heal,status,cooldown
bolt,enemy,20,30,mana = 40,,,,
pray,self,,,,60,1,,
ward,self,,,,,,warded,
hex,enemy,20,,,,,hexed,0.1
`,
    "statuses.csv":
      "id,effect,factor,duration,max_stacks,effects\nwarded,,,600,,absorb(500)\nhexed,damage_taken,110%,600,3,\n",
    "lines.csv": `id,text,text_de\nhello,"Hello, {name}",${MARKUP}\n`,
    "monsters.csv": "id,name,hp,damage,wander,speed,temperament,resources\nwitch,Witch,1000,0,0,0,passive,rage\n",
    "encounters.csv": "id\ncoven\n",
    "spawns.csv": "id,zone,monster,x,z,encounter\nwitch,field,witch,14,18.5,coven\n",
    "rules.csv": `monster,name,action,skill,conditions,line
witch,ward,buff,ward,on_spawn,
witch,hex,trigger,hex,,
witch,greet,say,,emoted:wave,hello
witch,forget,drop_threat,,interacted; in_fight,
`,
  });
  const page = await open(t, browser, url);
  await joinAs(page, "hero");
  await find(page, "witch");
  await page.locator("#identity").getByText("encounter coven").waitFor();
  await section(page, "Resources").getByText("80 of 80").waitFor();
  await page.getByLabel("Emote").fill("wave");
  await Promise.all([drawn(page, /^Hello, Designer/), button(page, "Talk").click()]);
  assert.equal(await page.locator("#feed q").getAttribute("title"), `de: ${MARKUP}`);

  await page.getByRole("button", { name: /bolt ?40 mana/ }).click();
  await page.locator("#me").getByText("10 of 50").waitFor();
  await section(page, "Statuses").getByText("shield 470").waitFor();
  await section(page, "Threat")
    .getByText(/^target · \d+$/)
    .waitFor();
  await page.locator("#my-statuses").getByText("hexed ×3 damage taken 130%").waitFor();
  await drawn(page, /^hexed ×3$/);
  await page.keyboard.press("1");
  await page.getByText("Refused: not enough mana").waitFor();
  await page.getByLabel("Emote").fill("");
  await page.keyboard.press("Enter");
  await told(page, "Witch drops 100% of the threat");
  await page.keyboard.press("2");
  await page
    .locator("#my-cast")
    .getByText(/^channel · /)
    .waitFor();

  await told(page, "Encounter coven starts");
  await page.getByLabel("HP in percent").fill("0");
  await button(page, "Set HP %").click();
  await told(page, "Encounter coven is won");
  await section(page, "Threat").waitFor({ state: "hidden" });
});

test("a sample raid offers its class, names its markers, and tells of a wipe", async (t) => {
  const page = await open(
    t,
    browser,
    `${(await serve(t, ["--zones", "raid_oracle,the_ossuary"])).url}?zone=raid_oracle`,
  );
  await drawn(page, /^west_plinth$/);
  await page.locator("#legend").getByText("named marker").waitFor();
  assert.equal(await page.getByLabel("Class").inputValue(), "veteran");
  await button(page, "Join and play").click();
  await page.locator("#me").getByText("HP").waitFor();
  await page.getByLabel("Speed").selectOption("5");
  await button(page, "Fit").click();
  await clickMap(page, () => ({ x: 30, z: 21 }));
  await page.locator("#legend").getByText("harms players").waitFor();
  await button(page, "Reset").click();
  await page.getByText("The encounter has ended in a wipe").waitFor();
  await told(page, "Encounter oracle ends in a wipe");
  await page.getByLabel("Zone", { exact: true }).selectOption("the_ossuary");
  assert.notEqual(await page.getByLabel("Class").inputValue(), "veteran");
});
