import { Control } from "./control.js";
import { MapView } from "./map/view.js";
import { Player } from "./player.js";
import { Scene } from "./scene.js";
import { setUpCharts } from "./ui/charts.js";
import { setUpClicks } from "./ui/clicks.js";
import { setUpFeed } from "./ui/feed.js";
import { setUpHeader } from "./ui/header.js";
import { setUpLegend } from "./ui/legend.js";
import { storedToken } from "./ui/login.js";
import { setUpMonster } from "./ui/monster.js";
import { setUpPlayBar } from "./ui/playbar.js";
import { setUpSearch } from "./ui/search.js";
import { setUpSpawns } from "./ui/spawns.js";
import { setUpTabs } from "./ui/tabs.js";
import { setUpViewButtons } from "./ui/viewbuttons.js";
import { Watch } from "./watch.js";
import { Client } from "./wire/grpc.js";

const admin = new Client(storedToken());
export const scene = new Scene();
export const view = new MapView(scene);
const control = new Control(admin, scene);
const player = new Player(admin, scene);
player.onEvent = (event) => view.effects.addHit(event);

setUpHeader(scene, control, player);
setUpSearch(scene);
setUpLegend(scene);
setUpViewButtons(scene, view.camera);
setUpTabs(scene);
setUpFeed(scene);
setUpMonster(scene, control);
setUpSpawns(scene, control);
setUpCharts(scene);
setUpPlayBar(scene, player);
setUpClicks(view, control, player);

new Watch(admin, scene).run();
