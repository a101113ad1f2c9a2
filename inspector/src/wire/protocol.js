// Generated from proto/. To write it again, run the tests with AGGROD_BLESS=1.

/** @typedef {{x: number, y: number, z: number}} Vec3 */
/** @typedef {{id: bigint, role: Role, kind: string, name: string, asset: string, faction: string, relation: Relation, level: number, hp: number, maxHp: number, radius: number, position?: Vec3, route?: Route, stance?: Stance, ownerId: bigint, statuses: Status[], fadeInMs: number, motion: string, spawn: string, hidden: boolean, leaderId: bigint, recruitable: boolean, facing?: Facing, turnRate?: number, cast?: Cast, resources: Resource[], encounter: string, altitude: number, using: string, suspicious: boolean}} Entity */
/** @typedef {{faction: string, tags: string[], numbers: StandingNumbersEntry[]}} Standing */
/** @typedef {{key: string, value: number}} StandingNumbersEntry */
/** @typedef {{day: number, hour: number, dayLengthMs: number, dawn: number, dusk: number}} Clock */
/** @typedef {{degrees: number, holdMs: number}} Facing */
/** @typedef {{skill: string, targetId: bigint, channel: boolean, lengthMs: number, remainingMs: number, interruptible: boolean}} Cast */
/** @typedef {{id: string, value: number, maximum: number, regen: number}} Resource */
/** @typedef {{kind: string, origin?: Vec3, facing: number, size: number, innerRadius: number, arc: number, width: number}} Shape */
/** @typedef {{id: number, kind: string, skill: string, sourceId: bigint, relation: Relation, hostile: boolean, shape?: Shape, growth: number, carrierId: bigint, from?: Vec3, lengthMs: number, remainingMs: number, pulseMs: number}} Mark */
/** @typedef {{points: Vec3[], speed: number, startTick: number, motion: string}} Route */
/** @typedef {{mode: Mode, targetId: bigint, sitting: boolean, inCombat: boolean}} Stance */
/** @typedef {{id: string, effect: string, remainingMs: number, stacks: number, factor?: number, lastingEffects: string[], absorbs: number}} Status */
/** @typedef {{entityId: bigint, name: string, threat: number, canBeHit: boolean}} AggroEntry */
/** @typedef {"unspecified" | "player" | "monster" | "summon" | "pet" | "director"} Role */
/** @typedef {"unspecified" | "enemy" | "neutral" | "ally"} Relation */
/** @typedef {"unspecified" | "idle" | "fighting" | "fleeing" | "begging" | "returning" | "dead"} Mode */
/** @typedef {{zone: string, withSolid: boolean}} GetMapRequest */
/** @typedef {{entry?: Vec3, grid?: Grid, mesh?: Mesh, doors: Door[], safeAreas: Area[], cover: Vec3[], terrain: Terrain[]}} GetMapResponse */
/** @typedef {{zone: string, withSolid: boolean}} StreamMapRequest */
/** @typedef {{part?: GetMapResponse}} StreamMapResponse */
/** @typedef {{kind: string, area?: Area, from?: Vec3, to?: Vec3}} Terrain */
/** @typedef {{width: number, depth: number, cells: Uint8Array}} Grid */
/** @typedef {{floor: number[], solid: number[]}} Mesh */
/** @typedef {{base?: Vec3, size?: Vec3, angle: number}} Area */
/** @typedef {{id: string, area?: Area, locked: boolean}} Door */
/** @typedef {{reason?: Reason, line?: Line, chase?: DecisionChase, flee?: DecisionFlee, beg?: DecisionBeg, summon?: DecisionSummon, helpCall?: DecisionHelpCall, hide?: DecisionHide, cast?: DecisionCast, say?: DecisionSay, signal?: DecisionSignal, setPhase?: DecisionSetPhase, backOff?: DecisionBackOff, fightOn?: DecisionFightOn, goHome?: DecisionGoHome, settle?: DecisionSettle, wait?: DecisionWait, moveDoor?: DecisionMoveDoor, run?: DecisionRun, finish?: DecisionFinish, enter?: DecisionEnter, standDown?: DecisionStandDown, follow?: DecisionFollow, part?: DecisionPart, lead?: DecisionLead, place?: DecisionPlace, withdraw?: DecisionWithdraw, order?: DecisionOrder, emote?: DecisionEmote, teleport?: DecisionTeleport, recall?: DecisionRecall, word?: Word}} Decision */
/** @typedef {{targetId: bigint}} DecisionChase */
/** @typedef {{destination?: Vec3, durationMs: number}} DecisionFlee */
/** @typedef {{durationMs: number}} DecisionBeg */
/** @typedef {{monster: string, count: number}} DecisionSummon */
/** @typedef {{helpers: number, radius: number}} DecisionHelpCall */
/** @typedef {{durationMs: number}} DecisionHide */
/** @typedef {{skill: string, targetId: bigint}} DecisionCast */
/** @typedef {{}} DecisionSay */
/** @typedef {{name: string}} DecisionSignal */
/** @typedef {{phase: number}} DecisionSetPhase */
/** @typedef {{destination?: Vec3}} DecisionBackOff */
/** @typedef {{}} DecisionFightOn */
/** @typedef {{}} DecisionGoHome */
/** @typedef {{}} DecisionSettle */
/** @typedef {{}} DecisionWait */
/** @typedef {{door: string, open: boolean}} DecisionMoveDoor */
/** @typedef {{graph: string}} DecisionRun */
/** @typedef {{graph: string, succeeded: boolean}} DecisionFinish */
/** @typedef {{from: string, to: string}} DecisionEnter */
/** @typedef {{}} DecisionStandDown */
/** @typedef {{}} DecisionEmote */
/** @typedef {{}} DecisionTeleport */
/** @typedef {{count: number}} DecisionRecall */
/** @typedef {{leaderId: bigint}} DecisionFollow */
/** @typedef {{}} DecisionPart */
/** @typedef {{}} DecisionLead */
/** @typedef {{monster: string, count: number}} DecisionPlace */
/** @typedef {{group: string, count: number}} DecisionWithdraw */
/** @typedef {{order: string, group: string, count: number}} DecisionOrder */
/** @typedef {{id: string, text: string, namedId: bigint, translations: LineTranslationsEntry[]}} Line */
/** @typedef {{key: string, value: string}} LineTranslationsEntry */
/** @typedef {{cause: Cause, rule: string, otherId: bigint, value: number, limit: number, graph: string, graphLine: number, word: string}} Reason */
/** @typedef {{name: string, subjectId: bigint, values: WordValue[]}} Word */
/** @typedef {{name: string, number?: number, flag?: boolean, text?: string, entityId?: bigint, point?: Vec3}} WordValue */
/** @typedef {"unspecified" | "noticed" | "attacked" | "healed_enemy" | "kin_attacked" | "kin_fighting" | "help_called" | "group_engaged" | "owner_fights" | "threat_passed" | "taunted" | "fixated" | "target_lost" | "target_out_of_reach" | "hp_below" | "fight_time" | "listed" | "target_beyond" | "ally_hp_below" | "phase" | "summons_below" | "cannot_reach" | "has_status" | "target_has_status" | "on_spawn" | "on_engage" | "on_kill" | "on_reset" | "on_death" | "signal" | "hit_by" | "hit_from_range" | "ready" | "target_too_far" | "too_far_from_home" | "nobody_left" | "nobody_in_reach" | "unwatched" | "spared" | "arrived" | "return_time_up" | "enemy_too_near" | "cornered" | "flight_over" | "struck_while_begging" | "held" | "recovering" | "holding_place" | "awaiting_path" | "awaiting_referee" | "cannot_attack" | "compared" | "holds" | "scripted" | "pattern" | "graph" | "state_time" | "held_for" | "node_ended" | "aborted" | "ordered" | "recruited" | "dismissed" | "leader_left" | "leader_fights" | "first_able" | "shared_target" | "guards" | "awaiting_turn" | "group_reset" | "under_orders" | "in_state" | "hit_in_melee" | "after" | "teleported" | "budget_spent" | "nowhere_unseen"} Cause */
/** @typedef {{entityId: bigint, tick: number, appeared?: Entity, removed?: Removed, moved?: Route, stopped?: Stopped, stance?: Stance, swung?: Swung, interrupted?: Interrupted, hit?: Hit, healed?: Healed, statusGained?: StatusGained, statusLost?: StatusLost, died?: Died, decision?: Decision, emoted?: Emoted, turned?: Facing, resource?: Resource, word?: Word}} Event */
/** @typedef {{why: Removal}} Removed */
/** @typedef {{position?: Vec3, teleported: boolean}} Stopped */
/** @typedef {{skill: string, targetId: bigint, motion: string, windUpMs: number, recoveryMs: number, area?: Circle, channelMs: number, interruptible: boolean}} Swung */
/** @typedef {{centre?: Vec3, radius: number}} Circle */
/** @typedef {{}} Interrupted */
/** @typedef {{emote: string}} Emoted */
/** @typedef {{sourceId: bigint, skill: string, outcome: Outcome, damage: number, hp: number, overTime: boolean, motion: string}} Hit */
/** @typedef {{sourceId: bigint, amount: number, hp: number}} Healed */
/** @typedef {{status?: Status, motion: string}} StatusGained */
/** @typedef {{statusId: string}} StatusLost */
/** @typedef {{killerId: bigint, creditId: bigint, motion: string, corpseMs: number}} Died */
/** @typedef {"unspecified" | "corpse" | "left" | "dismissed" | "out_of_view" | "hidden"} Removal */
/** @typedef {"unspecified" | "hit" | "miss" | "block" | "immune" | "out_of_reach"} Outcome */
/** @typedef {{zone: string, player: string, playerClass: string, withThreat: boolean}} JoinRequest */
/** @typedef {{frame?: Frame}} JoinResponse */
/** @typedef {{join?: JoinRequest, intents: Intent[], ackTick: number}} PlayRequest */
/** @typedef {{frame?: Frame}} PlayResponse */
/** @typedef {{session: string, intents: Intent[], ackTick: number}} SendRequest */
/** @typedef {{}} SendResponse */
/** @typedef {{tick: number, serverTimeMs: number, epoch: number, snapshot?: Snapshot, events: Event[], results: IntentResult[], doors: DoorState[], pace?: Pace, marks: Mark[], marksGone: number[], threat?: ThreatMeter, clock?: Clock, standing?: OwnStanding}} Frame */
/** @typedef {{standing?: Standing, enemies: string[], allies: string[]}} OwnStanding */
/** @typedef {{monsterId: bigint, entries: AggroEntry[]}} ThreatMeter */
/** @typedef {{paused: boolean, speed: number}} Pace */
/** @typedef {{id: string, open: boolean}} DoorState */
/** @typedef {{entityId: bigint, session: string, zone: string, tickRate: number, viewRange: number, speed: number, attack?: Ability, skills: Ability[]}} Snapshot */
/** @typedef {{id: string, aim: string, range: number, cooldownMs: number, windUpMs: number, costs: AbilityCostsEntry[], school: string}} Ability */
/** @typedef {{key: string, value: number}} AbilityCostsEntry */
/** @typedef {{sequence: number, actorId: bigint, moveTo?: IntentMoveTo, stop?: IntentStop, attack?: IntentAttack, useSkill?: IntentUseSkill, sit?: IntentSit, useDoor?: IntentUseDoor, leave?: IntentLeave, recruit?: IntentRecruit, dismiss?: IntentDismiss, interact?: IntentInteract}} Intent */
/** @typedef {{targetId: bigint, emote: string}} IntentInteract */
/** @typedef {{destination?: Vec3, findPath: boolean}} IntentMoveTo */
/** @typedef {{}} IntentStop */
/** @typedef {{targetId: bigint}} IntentRecruit */
/** @typedef {{targetId: bigint}} IntentDismiss */
/** @typedef {{targetId: bigint}} IntentAttack */
/** @typedef {{skill: string, targetId: bigint}} IntentUseSkill */
/** @typedef {{}} IntentSit */
/** @typedef {{}} IntentLeave */
/** @typedef {{door: string, open: boolean}} IntentUseDoor */
/** @typedef {{sequence: number, refusal: Refusal}} IntentResult */
/** @typedef {{}} ListZonesRequest */
/** @typedef {{zones: ZoneInfo[], playerClasses: string[], nodes: string[]}} ListZonesResponse */
/** @typedef {{id: string, name: string, players: number, hosted: boolean, address: string, instanceOf: string, monsters: number}} ZoneInfo */
/** @typedef {{session: string, entityId: bigint}} GetMonsterRequest */
/** @typedef {{monster?: Entity, aggro: AggroEntry[], tick: number}} GetMonsterResponse */
/** @typedef {"unspecified" | "malformed" | "rate_limited" | "try_again" | "not_your_entity" | "dead" | "held" | "rooted" | "silenced" | "busy" | "not_a_number" | "blocked" | "unknown_skill" | "on_cooldown" | "unknown_target" | "wrong_target" | "out_of_range" | "no_sight_line" | "too_many_pets" | "in_safe_area" | "unknown_door" | "locked" | "paused"} Refusal */
/** @typedef {{zone: string, query: string, limit: number, withOutlines: boolean}} ExplainMonstersRequest */
/** @typedef {{monsters: Explanation[], matches: number}} ExplainMonstersResponse */
/** @typedef {{monster?: Entity, home?: Vec3, sight: number, phase: number, aggro: AggroEntry[], decisions: PastDecision[], rules: RuleStanding[], whyCalm: string, graphs: GraphStanding[], transitions: PastTransition[], variables: Variable[], spawn: string, attackRange: number, homeRange: number, targetDistance: number, cooldowns: Cooldown[], hostId: bigint, heldUp: string[], notes: string[], sightArc: number, clue?: Vec3, plans: PlanStanding[]}} Explanation */
/** @typedef {{name: string, remainingMs: number, fullMs: number}} Cooldown */
/** @typedef {{id: string, duty: string, whyPaused: string, active: ActiveNode[], outline: OutlineRow[]}} GraphStanding */
/** @typedef {{text: string, graph: string, line: number, aims: string[], steps: string[], done: number, rivals: PlanStandingRival[]}} PlanStanding */
/** @typedef {{name: string, whyNot: string}} PlanStandingRival */
/** @typedef {{depth: number, text: string, active: boolean, graph: string, line: number}} OutlineRow */
/** @typedef {{number: number, depth: number, text: string, graph: string, line: number, state: string, stateAgeMs: number}} ActiveNode */
/** @typedef {{ageMs: number, from: string, to: string, when: string, graph: string, line: number}} PastTransition */
/** @typedef {{name: string, number?: number, flag?: boolean}} Variable */
/** @typedef {{ageMs: number, decision?: Decision, text: string}} PastDecision */
/** @typedef {{name: string, action: string, uses: number, whyNot: string}} RuleStanding */
/** @typedef {{}} GetStatusRequest */
/** @typedef {{release: number, contentHash: string, zones: ZoneStatus[], contentFault: string, databaseFault: string, nodes: NodeStatus[], address: string}} GetStatusResponse */
/** @typedef {{address: string, capacity: number, zones: number, players: number, load: number, release: number, version: string, leaving: boolean, silent: boolean, checkpointFormat: number, zonesGivenUp: string[], contentLevel: number, memoryMax: number}} NodeStatus */
/** @typedef {{id: string, epoch: number, tick: number, players: number, lateTicks: number, lostMs: number, pace?: Pace, tickMsMean: number, tickMsMax: number, hosting: Hosting, killsWaiting: number, whyStill: string, address: string, instanceOf: string, load: number}} ZoneStatus */
/** @typedef {{zone: string, door: string, open: boolean}} SetDoorRequest */
/** @typedef {{}} SetDoorResponse */
/** @typedef {{zone: string, query: string, variables: Variable[]}} SetVariablesRequest */
/** @typedef {{matches: number}} SetVariablesResponse */
/** @typedef {{zone: string}} GetZoneStateRequest */
/** @typedef {{state?: ZoneState}} GetZoneStateResponse */
/** @typedef {{clock?: Clock, difficulty: string, variables: Variable[], idleSpawns: ZoneStateIdleSpawnsEntry[]}} ZoneState */
/** @typedef {{key: string, value: string}} ZoneStateIdleSpawnsEntry */
/** @typedef {{zone: string, variables: Variable[]}} SetZoneVariablesRequest */
/** @typedef {{}} SetZoneVariablesResponse */
/** @typedef {{zone: string, player: string, give?: Standing, removeTags: string[]}} ChangeStandingRequest */
/** @typedef {{standing?: Standing}} ChangeStandingResponse */
/** @typedef {{zone: string, pace?: Pace}} SetPaceRequest */
/** @typedef {{}} SetPaceResponse */
/** @typedef {{zone: string, ticks: number}} StepRequest */
/** @typedef {{tick: number}} StepResponse */
/** @typedef {{zone: string, monster: string, position?: Vec3, count: number}} SpawnRequest */
/** @typedef {{}} SpawnResponse */
/** @typedef {{zone: string, entityId: bigint, hp: number}} SetHpRequest */
/** @typedef {{}} SetHpResponse */
/** @typedef {{zone: string, entityId: bigint}} ResetMonsterRequest */
/** @typedef {{}} ResetMonsterResponse */
/** @typedef {{zone: string, spawn: string, on: boolean}} SwitchSpawnRequest */
/** @typedef {{}} SwitchSpawnResponse */
/** @typedef {{zone: string, player: string, playerClass: string}} IssuePlayerTokenRequest */
/** @typedef {{token: string, player: string}} IssuePlayerTokenResponse */
/** @typedef {{zone: string, party: string[], idleSeconds: number, difficulty: string}} OpenInstanceRequest */
/** @typedef {{zone: string, address: string}} OpenInstanceResponse */
/** @typedef {{zone: string}} CloseInstanceRequest */
/** @typedef {{}} CloseInstanceResponse */
/** @typedef {"unspecified" | "attached" | "away"} Hosting */
/** @typedef {{zone: string, after: KillCursor[], follow: boolean, reportGaps: boolean}} StreamKillsRequest */
/** @typedef {{zone: string, sequence: number, killedAtMs: number}} KillCursor */
/** @typedef {{kills: Kill[], gaps: KillGap[]}} StreamKillsResponse */
/** @typedef {{zone: string, first: number, last: number, cause: KillGapCause}} KillGap */
/** @typedef {{zone: string, sequence: number, entityId: bigint, hostId: bigint, monster: string, spawn: string, credit: string, listed: string[], killedAtMs: number, respawnAtMs: number, taggedBy: string, contributions: Contribution[], encounter: string, win: boolean}} Kill */
/** @typedef {{player: string, damage: number, healing: number}} Contribution */
/** @typedef {"gap_cause_unspecified" | "gap_cause_pruned" | "gap_cause_lost" | "gap_cause_maybe_lost"} KillGapCause */
/** @typedef {{zone: string}} DescribeZoneRequest */
/** @typedef {{monsters: MonsterType[], spawns: SpawnRow[], places: Place[]}} DescribeZoneResponse */
/** @typedef {{id: string, shape?: Shape, slots: number}} Place */
/** @typedef {{id: string, name: string, level: number}} MonsterType */
/** @typedef {{id: string, monster: string, count: number, centre?: Vec3, route: Vec3[]}} SpawnRow */
/** @typedef {{zone: string, sinceTick: number}} LookRequest */
/** @typedef {{status?: ZoneStatus, tickRate: number, contentHash: string, markers: Marker[], leftOut: number, kinds: MarkerKind[], happenings: Happening[], doors: DoorState[], offSpawns: string[], marks: Mark[], state?: ZoneState}} LookResponse */
/** @typedef {{id: bigint, kind: number, mode: Mode, hp: number, maxHp: number, targetId: bigint, path: number[], speed: number, asleep: boolean, hidden: boolean, sitting: boolean, leaderId: bigint, recruitable: boolean, facing: number, cast?: Cast, resources: Resource[], statuses: Status[], altitude: number, using: string, suspicious: boolean, private: boolean, standing?: Standing}} Marker */
/** @typedef {{role: Role, id: string, name: string, relation: Relation, radius: number}} MarkerKind */
/** @typedef {{event?: Event, text: string}} Happening */

/**
 * @typedef {{
 *   "PlayerService/Play": [PlayRequest, PlayResponse],
 *   "PlayerService/Join": [JoinRequest, JoinResponse],
 *   "PlayerService/Send": [SendRequest, SendResponse],
 *   "PlayerService/ListZones": [ListZonesRequest, ListZonesResponse],
 *   "PlayerService/GetMap": [GetMapRequest, GetMapResponse],
 *   "PlayerService/StreamMap": [StreamMapRequest, StreamMapResponse],
 *   "PlayerService/GetMonster": [GetMonsterRequest, GetMonsterResponse],
 *   "AdminService/GetStatus": [GetStatusRequest, GetStatusResponse],
 *   "AdminService/ExplainMonsters": [ExplainMonstersRequest, ExplainMonstersResponse],
 *   "AdminService/DescribeZone": [DescribeZoneRequest, DescribeZoneResponse],
 *   "AdminService/Look": [LookRequest, LookResponse],
 *   "AdminService/SetPace": [SetPaceRequest, SetPaceResponse],
 *   "AdminService/Step": [StepRequest, StepResponse],
 *   "AdminService/Spawn": [SpawnRequest, SpawnResponse],
 *   "AdminService/SetHp": [SetHpRequest, SetHpResponse],
 *   "AdminService/ResetMonster": [ResetMonsterRequest, ResetMonsterResponse],
 *   "AdminService/SwitchSpawn": [SwitchSpawnRequest, SwitchSpawnResponse],
 *   "AdminService/IssuePlayerToken": [IssuePlayerTokenRequest, IssuePlayerTokenResponse],
 *   "AdminService/SetDoor": [SetDoorRequest, SetDoorResponse],
 *   "AdminService/SetVariables": [SetVariablesRequest, SetVariablesResponse],
 *   "AdminService/GetZoneState": [GetZoneStateRequest, GetZoneStateResponse],
 *   "AdminService/SetZoneVariables": [SetZoneVariablesRequest, SetZoneVariablesResponse],
 *   "AdminService/ChangeStanding": [ChangeStandingRequest, ChangeStandingResponse],
 *   "AdminService/OpenInstance": [OpenInstanceRequest, OpenInstanceResponse],
 *   "AdminService/CloseInstance": [CloseInstanceRequest, CloseInstanceResponse],
 *   "AdminService/StreamKills": [StreamKillsRequest, StreamKillsResponse],
 * }} Calls
 */

/** @type {Record<string, [number, string, string, "one" | "maybe" | "many"][]>} */
export const MESSAGES = {
  Vec3: [[1, "x", "float", "one"], [2, "y", "float", "one"], [3, "z", "float", "one"]],
  Entity: [[1, "id", "fixed64", "one"], [2, "role", "Role", "one"], [3, "kind", "string", "one"], [4, "name", "string", "one"], [5, "asset", "string", "one"], [6, "faction", "string", "one"], [7, "relation", "Relation", "one"], [8, "level", "uint", "one"], [9, "hp", "uint", "one"], [10, "maxHp", "uint", "one"], [11, "radius", "float", "one"], [12, "position", "Vec3", "maybe"], [13, "route", "Route", "maybe"], [14, "stance", "Stance", "maybe"], [15, "ownerId", "fixed64", "one"], [16, "statuses", "Status", "many"], [17, "fadeInMs", "uint", "one"], [18, "motion", "string", "one"], [19, "spawn", "string", "one"], [20, "hidden", "bool", "one"], [21, "leaderId", "fixed64", "one"], [22, "recruitable", "bool", "one"], [23, "facing", "Facing", "maybe"], [24, "turnRate", "float", "maybe"], [25, "cast", "Cast", "maybe"], [26, "resources", "Resource", "many"], [27, "encounter", "string", "one"], [28, "altitude", "float", "one"], [29, "using", "string", "one"], [30, "suspicious", "bool", "one"]],
  Standing: [[1, "faction", "string", "one"], [2, "tags", "string", "many"], [3, "numbers", "StandingNumbersEntry", "many"]],
  StandingNumbersEntry: [[1, "key", "string", "one"], [2, "value", "double", "one"]],
  Clock: [[1, "day", "uint", "one"], [2, "hour", "double", "one"], [3, "dayLengthMs", "uint", "one"], [4, "dawn", "float", "one"], [5, "dusk", "float", "one"]],
  Facing: [[1, "degrees", "float", "one"], [2, "holdMs", "uint", "one"]],
  Cast: [[1, "skill", "string", "one"], [2, "targetId", "fixed64", "one"], [3, "channel", "bool", "one"], [4, "lengthMs", "uint", "one"], [5, "remainingMs", "uint", "one"], [6, "interruptible", "bool", "one"]],
  Resource: [[1, "id", "string", "one"], [2, "value", "double", "one"], [3, "maximum", "uint", "one"], [4, "regen", "float", "one"]],
  Shape: [[1, "kind", "string", "one"], [2, "origin", "Vec3", "maybe"], [3, "facing", "float", "one"], [4, "size", "float", "one"], [5, "innerRadius", "float", "one"], [6, "arc", "float", "one"], [7, "width", "float", "one"]],
  Mark: [[1, "id", "uint", "one"], [2, "kind", "string", "one"], [3, "skill", "string", "one"], [4, "sourceId", "fixed64", "one"], [5, "relation", "Relation", "one"], [6, "hostile", "bool", "one"], [7, "shape", "Shape", "maybe"], [8, "growth", "float", "one"], [9, "carrierId", "fixed64", "one"], [10, "from", "Vec3", "maybe"], [11, "lengthMs", "uint", "one"], [12, "remainingMs", "uint", "one"], [13, "pulseMs", "uint", "one"]],
  Route: [[1, "points", "Vec3", "many"], [2, "speed", "float", "one"], [3, "startTick", "uint", "one"], [4, "motion", "string", "one"]],
  Stance: [[1, "mode", "Mode", "one"], [2, "targetId", "fixed64", "one"], [3, "sitting", "bool", "one"], [4, "inCombat", "bool", "one"]],
  Status: [[1, "id", "string", "one"], [2, "effect", "string", "one"], [3, "remainingMs", "uint", "one"], [4, "stacks", "uint", "one"], [5, "factor", "float", "maybe"], [6, "lastingEffects", "string", "many"], [7, "absorbs", "uint", "one"]],
  AggroEntry: [[1, "entityId", "fixed64", "one"], [2, "name", "string", "one"], [3, "threat", "double", "one"], [4, "canBeHit", "bool", "one"]],
  GetMapRequest: [[1, "zone", "string", "one"], [2, "withSolid", "bool", "one"]],
  GetMapResponse: [[1, "entry", "Vec3", "maybe"], [2, "grid", "Grid", "maybe"], [3, "mesh", "Mesh", "maybe"], [4, "doors", "Door", "many"], [5, "safeAreas", "Area", "many"], [6, "cover", "Vec3", "many"], [7, "terrain", "Terrain", "many"]],
  StreamMapRequest: [[1, "zone", "string", "one"], [2, "withSolid", "bool", "one"]],
  StreamMapResponse: [[1, "part", "GetMapResponse", "maybe"]],
  Terrain: [[1, "kind", "string", "one"], [2, "area", "Area", "maybe"], [3, "from", "Vec3", "maybe"], [4, "to", "Vec3", "maybe"]],
  Grid: [[1, "width", "uint", "one"], [2, "depth", "uint", "one"], [3, "cells", "bytes", "one"]],
  Mesh: [[1, "floor", "float", "many"], [2, "solid", "float", "many"]],
  Area: [[1, "base", "Vec3", "maybe"], [2, "size", "Vec3", "maybe"], [3, "angle", "float", "one"]],
  Door: [[1, "id", "string", "one"], [2, "area", "Area", "maybe"], [3, "locked", "bool", "one"]],
  Decision: [[1, "reason", "Reason", "maybe"], [2, "line", "Line", "maybe"], [3, "chase", "DecisionChase", "maybe"], [4, "flee", "DecisionFlee", "maybe"], [5, "beg", "DecisionBeg", "maybe"], [6, "summon", "DecisionSummon", "maybe"], [7, "helpCall", "DecisionHelpCall", "maybe"], [8, "hide", "DecisionHide", "maybe"], [9, "cast", "DecisionCast", "maybe"], [10, "say", "DecisionSay", "maybe"], [11, "signal", "DecisionSignal", "maybe"], [12, "setPhase", "DecisionSetPhase", "maybe"], [13, "backOff", "DecisionBackOff", "maybe"], [14, "fightOn", "DecisionFightOn", "maybe"], [15, "goHome", "DecisionGoHome", "maybe"], [16, "settle", "DecisionSettle", "maybe"], [17, "wait", "DecisionWait", "maybe"], [18, "moveDoor", "DecisionMoveDoor", "maybe"], [19, "run", "DecisionRun", "maybe"], [20, "finish", "DecisionFinish", "maybe"], [21, "enter", "DecisionEnter", "maybe"], [22, "standDown", "DecisionStandDown", "maybe"], [23, "follow", "DecisionFollow", "maybe"], [24, "part", "DecisionPart", "maybe"], [25, "lead", "DecisionLead", "maybe"], [26, "place", "DecisionPlace", "maybe"], [27, "withdraw", "DecisionWithdraw", "maybe"], [28, "order", "DecisionOrder", "maybe"], [29, "emote", "DecisionEmote", "maybe"], [30, "teleport", "DecisionTeleport", "maybe"], [31, "recall", "DecisionRecall", "maybe"], [32, "word", "Word", "maybe"]],
  DecisionChase: [[1, "targetId", "fixed64", "one"]],
  DecisionFlee: [[1, "destination", "Vec3", "maybe"], [2, "durationMs", "uint", "one"]],
  DecisionBeg: [[1, "durationMs", "uint", "one"]],
  DecisionSummon: [[1, "monster", "string", "one"], [2, "count", "uint", "one"]],
  DecisionHelpCall: [[1, "helpers", "uint", "one"], [2, "radius", "float", "one"]],
  DecisionHide: [[1, "durationMs", "uint", "one"]],
  DecisionCast: [[1, "skill", "string", "one"], [2, "targetId", "fixed64", "one"]],
  DecisionSay: [],
  DecisionSignal: [[1, "name", "string", "one"]],
  DecisionSetPhase: [[1, "phase", "uint", "one"]],
  DecisionBackOff: [[1, "destination", "Vec3", "maybe"]],
  DecisionFightOn: [],
  DecisionGoHome: [],
  DecisionSettle: [],
  DecisionWait: [],
  DecisionMoveDoor: [[1, "door", "string", "one"], [2, "open", "bool", "one"]],
  DecisionRun: [[1, "graph", "string", "one"]],
  DecisionFinish: [[1, "graph", "string", "one"], [2, "succeeded", "bool", "one"]],
  DecisionEnter: [[1, "from", "string", "one"], [2, "to", "string", "one"]],
  DecisionStandDown: [],
  DecisionEmote: [],
  DecisionTeleport: [],
  DecisionRecall: [[1, "count", "uint", "one"]],
  DecisionFollow: [[1, "leaderId", "fixed64", "one"]],
  DecisionPart: [],
  DecisionLead: [],
  DecisionPlace: [[1, "monster", "string", "one"], [2, "count", "uint", "one"]],
  DecisionWithdraw: [[1, "group", "string", "one"], [2, "count", "uint", "one"]],
  DecisionOrder: [[1, "order", "string", "one"], [2, "group", "string", "one"], [3, "count", "uint", "one"]],
  Line: [[1, "id", "string", "one"], [2, "text", "string", "one"], [3, "namedId", "fixed64", "one"], [4, "translations", "LineTranslationsEntry", "many"]],
  LineTranslationsEntry: [[1, "key", "string", "one"], [2, "value", "string", "one"]],
  Reason: [[1, "cause", "Cause", "one"], [2, "rule", "string", "one"], [3, "otherId", "fixed64", "one"], [4, "value", "float", "one"], [5, "limit", "float", "one"], [6, "graph", "string", "one"], [7, "graphLine", "uint", "one"], [8, "word", "string", "one"]],
  Word: [[1, "name", "string", "one"], [2, "subjectId", "fixed64", "one"], [3, "values", "WordValue", "many"]],
  WordValue: [[1, "name", "string", "one"], [2, "number", "double", "maybe"], [3, "flag", "bool", "maybe"], [4, "text", "string", "maybe"], [5, "entityId", "fixed64", "maybe"], [6, "point", "Vec3", "maybe"]],
  Event: [[1, "entityId", "fixed64", "one"], [2, "tick", "uint", "one"], [3, "appeared", "Entity", "maybe"], [4, "removed", "Removed", "maybe"], [5, "moved", "Route", "maybe"], [6, "stopped", "Stopped", "maybe"], [7, "stance", "Stance", "maybe"], [8, "swung", "Swung", "maybe"], [9, "interrupted", "Interrupted", "maybe"], [10, "hit", "Hit", "maybe"], [11, "healed", "Healed", "maybe"], [12, "statusGained", "StatusGained", "maybe"], [13, "statusLost", "StatusLost", "maybe"], [14, "died", "Died", "maybe"], [15, "decision", "Decision", "maybe"], [16, "emoted", "Emoted", "maybe"], [17, "turned", "Facing", "maybe"], [18, "resource", "Resource", "maybe"], [19, "word", "Word", "maybe"]],
  Removed: [[1, "why", "Removal", "one"]],
  Stopped: [[1, "position", "Vec3", "maybe"], [2, "teleported", "bool", "one"]],
  Swung: [[1, "skill", "string", "one"], [2, "targetId", "fixed64", "one"], [3, "motion", "string", "one"], [4, "windUpMs", "uint", "one"], [5, "recoveryMs", "uint", "one"], [6, "area", "Circle", "maybe"], [7, "channelMs", "uint", "one"], [8, "interruptible", "bool", "one"]],
  Circle: [[1, "centre", "Vec3", "maybe"], [2, "radius", "float", "one"]],
  Interrupted: [],
  Emoted: [[1, "emote", "string", "one"]],
  Hit: [[1, "sourceId", "fixed64", "one"], [2, "skill", "string", "one"], [3, "outcome", "Outcome", "one"], [4, "damage", "uint", "one"], [5, "hp", "uint", "one"], [6, "overTime", "bool", "one"], [7, "motion", "string", "one"]],
  Healed: [[1, "sourceId", "fixed64", "one"], [2, "amount", "uint", "one"], [3, "hp", "uint", "one"]],
  StatusGained: [[1, "status", "Status", "maybe"], [2, "motion", "string", "one"]],
  StatusLost: [[1, "statusId", "string", "one"]],
  Died: [[1, "killerId", "fixed64", "one"], [2, "creditId", "fixed64", "one"], [3, "motion", "string", "one"], [4, "corpseMs", "uint", "one"]],
  JoinRequest: [[1, "zone", "string", "one"], [2, "player", "string", "one"], [3, "playerClass", "string", "one"], [4, "withThreat", "bool", "one"]],
  JoinResponse: [[1, "frame", "Frame", "maybe"]],
  PlayRequest: [[1, "join", "JoinRequest", "maybe"], [2, "intents", "Intent", "many"], [3, "ackTick", "uint", "one"]],
  PlayResponse: [[1, "frame", "Frame", "maybe"]],
  SendRequest: [[1, "session", "string", "one"], [2, "intents", "Intent", "many"], [3, "ackTick", "uint", "one"]],
  SendResponse: [],
  Frame: [[1, "tick", "uint", "one"], [2, "serverTimeMs", "uint", "one"], [3, "epoch", "uint", "one"], [4, "snapshot", "Snapshot", "maybe"], [5, "events", "Event", "many"], [6, "results", "IntentResult", "many"], [7, "doors", "DoorState", "many"], [8, "pace", "Pace", "maybe"], [9, "marks", "Mark", "many"], [10, "marksGone", "uint", "many"], [11, "threat", "ThreatMeter", "maybe"], [12, "clock", "Clock", "maybe"], [13, "standing", "OwnStanding", "maybe"]],
  OwnStanding: [[1, "standing", "Standing", "maybe"], [2, "enemies", "string", "many"], [3, "allies", "string", "many"]],
  ThreatMeter: [[1, "monsterId", "fixed64", "one"], [2, "entries", "AggroEntry", "many"]],
  Pace: [[1, "paused", "bool", "one"], [2, "speed", "float", "one"]],
  DoorState: [[1, "id", "string", "one"], [2, "open", "bool", "one"]],
  Snapshot: [[1, "entityId", "fixed64", "one"], [2, "session", "string", "one"], [3, "zone", "string", "one"], [4, "tickRate", "uint", "one"], [5, "viewRange", "float", "one"], [6, "speed", "float", "one"], [7, "attack", "Ability", "maybe"], [8, "skills", "Ability", "many"]],
  Ability: [[1, "id", "string", "one"], [2, "aim", "string", "one"], [3, "range", "float", "one"], [4, "cooldownMs", "uint", "one"], [5, "windUpMs", "uint", "one"], [6, "costs", "AbilityCostsEntry", "many"], [7, "school", "string", "one"]],
  AbilityCostsEntry: [[1, "key", "string", "one"], [2, "value", "float", "one"]],
  Intent: [[1, "sequence", "uint", "one"], [2, "actorId", "fixed64", "one"], [3, "moveTo", "IntentMoveTo", "maybe"], [4, "stop", "IntentStop", "maybe"], [5, "attack", "IntentAttack", "maybe"], [6, "useSkill", "IntentUseSkill", "maybe"], [7, "sit", "IntentSit", "maybe"], [8, "useDoor", "IntentUseDoor", "maybe"], [9, "leave", "IntentLeave", "maybe"], [10, "recruit", "IntentRecruit", "maybe"], [11, "dismiss", "IntentDismiss", "maybe"], [12, "interact", "IntentInteract", "maybe"]],
  IntentInteract: [[1, "targetId", "fixed64", "one"], [2, "emote", "string", "one"]],
  IntentMoveTo: [[1, "destination", "Vec3", "maybe"], [2, "findPath", "bool", "one"]],
  IntentStop: [],
  IntentRecruit: [[1, "targetId", "fixed64", "one"]],
  IntentDismiss: [[1, "targetId", "fixed64", "one"]],
  IntentAttack: [[1, "targetId", "fixed64", "one"]],
  IntentUseSkill: [[1, "skill", "string", "one"], [2, "targetId", "fixed64", "one"]],
  IntentSit: [],
  IntentLeave: [],
  IntentUseDoor: [[1, "door", "string", "one"], [2, "open", "bool", "one"]],
  IntentResult: [[1, "sequence", "uint", "one"], [2, "refusal", "Refusal", "one"]],
  ListZonesRequest: [],
  ListZonesResponse: [[1, "zones", "ZoneInfo", "many"], [2, "playerClasses", "string", "many"], [3, "nodes", "string", "many"]],
  ZoneInfo: [[1, "id", "string", "one"], [2, "name", "string", "one"], [3, "players", "uint", "one"], [4, "hosted", "bool", "one"], [5, "address", "string", "one"], [6, "instanceOf", "string", "one"], [7, "monsters", "uint", "one"]],
  GetMonsterRequest: [[1, "session", "string", "one"], [2, "entityId", "fixed64", "one"]],
  GetMonsterResponse: [[1, "monster", "Entity", "maybe"], [2, "aggro", "AggroEntry", "many"], [3, "tick", "uint", "one"]],
  ExplainMonstersRequest: [[1, "zone", "string", "one"], [2, "query", "string", "one"], [3, "limit", "uint", "one"], [4, "withOutlines", "bool", "one"]],
  ExplainMonstersResponse: [[1, "monsters", "Explanation", "many"], [2, "matches", "uint", "one"]],
  Explanation: [[1, "monster", "Entity", "maybe"], [2, "home", "Vec3", "maybe"], [3, "sight", "float", "one"], [4, "phase", "uint", "one"], [5, "aggro", "AggroEntry", "many"], [6, "decisions", "PastDecision", "many"], [7, "rules", "RuleStanding", "many"], [8, "whyCalm", "string", "one"], [9, "graphs", "GraphStanding", "many"], [10, "transitions", "PastTransition", "many"], [11, "variables", "Variable", "many"], [12, "spawn", "string", "one"], [13, "attackRange", "float", "one"], [14, "homeRange", "float", "one"], [15, "targetDistance", "float", "one"], [16, "cooldowns", "Cooldown", "many"], [17, "hostId", "fixed64", "one"], [18, "heldUp", "string", "many"], [19, "notes", "string", "many"], [20, "sightArc", "float", "one"], [21, "clue", "Vec3", "maybe"], [22, "plans", "PlanStanding", "many"]],
  Cooldown: [[1, "name", "string", "one"], [2, "remainingMs", "uint", "one"], [3, "fullMs", "uint", "one"]],
  GraphStanding: [[1, "id", "string", "one"], [2, "duty", "string", "one"], [3, "whyPaused", "string", "one"], [4, "active", "ActiveNode", "many"], [5, "outline", "OutlineRow", "many"]],
  PlanStanding: [[1, "text", "string", "one"], [2, "graph", "string", "one"], [3, "line", "uint", "one"], [4, "aims", "string", "many"], [5, "steps", "string", "many"], [6, "done", "uint", "one"], [7, "rivals", "PlanStandingRival", "many"]],
  PlanStandingRival: [[1, "name", "string", "one"], [2, "whyNot", "string", "one"]],
  OutlineRow: [[1, "depth", "uint", "one"], [2, "text", "string", "one"], [3, "active", "bool", "one"], [4, "graph", "string", "one"], [5, "line", "uint", "one"]],
  ActiveNode: [[1, "number", "uint", "one"], [2, "depth", "uint", "one"], [3, "text", "string", "one"], [4, "graph", "string", "one"], [5, "line", "uint", "one"], [6, "state", "string", "one"], [7, "stateAgeMs", "uint", "one"]],
  PastTransition: [[1, "ageMs", "uint", "one"], [2, "from", "string", "one"], [3, "to", "string", "one"], [4, "when", "string", "one"], [5, "graph", "string", "one"], [6, "line", "uint", "one"]],
  Variable: [[1, "name", "string", "one"], [2, "number", "double", "maybe"], [3, "flag", "bool", "maybe"]],
  PastDecision: [[1, "ageMs", "uint", "one"], [2, "decision", "Decision", "maybe"], [3, "text", "string", "one"]],
  RuleStanding: [[1, "name", "string", "one"], [2, "action", "string", "one"], [3, "uses", "uint", "one"], [4, "whyNot", "string", "one"]],
  GetStatusRequest: [],
  GetStatusResponse: [[1, "release", "uint", "one"], [2, "contentHash", "string", "one"], [3, "zones", "ZoneStatus", "many"], [4, "contentFault", "string", "one"], [5, "databaseFault", "string", "one"], [6, "nodes", "NodeStatus", "many"], [7, "address", "string", "one"]],
  NodeStatus: [[1, "address", "string", "one"], [2, "capacity", "uint", "one"], [3, "zones", "uint", "one"], [4, "players", "uint", "one"], [5, "load", "float", "one"], [6, "release", "uint", "one"], [7, "version", "string", "one"], [8, "leaving", "bool", "one"], [9, "silent", "bool", "one"], [10, "checkpointFormat", "uint", "one"], [11, "zonesGivenUp", "string", "many"], [12, "contentLevel", "uint", "one"], [13, "memoryMax", "uint", "one"]],
  ZoneStatus: [[1, "id", "string", "one"], [2, "epoch", "uint", "one"], [3, "tick", "uint", "one"], [4, "players", "uint", "one"], [5, "lateTicks", "uint", "one"], [6, "lostMs", "uint", "one"], [7, "pace", "Pace", "maybe"], [8, "tickMsMean", "float", "one"], [9, "tickMsMax", "float", "one"], [10, "hosting", "Hosting", "one"], [11, "killsWaiting", "uint", "one"], [12, "whyStill", "string", "one"], [13, "address", "string", "one"], [14, "instanceOf", "string", "one"], [15, "load", "float", "one"]],
  SetDoorRequest: [[1, "zone", "string", "one"], [2, "door", "string", "one"], [3, "open", "bool", "one"]],
  SetDoorResponse: [],
  SetVariablesRequest: [[1, "zone", "string", "one"], [2, "query", "string", "one"], [3, "variables", "Variable", "many"]],
  SetVariablesResponse: [[1, "matches", "uint", "one"]],
  GetZoneStateRequest: [[1, "zone", "string", "one"]],
  GetZoneStateResponse: [[1, "state", "ZoneState", "maybe"]],
  ZoneState: [[1, "clock", "Clock", "maybe"], [2, "difficulty", "string", "one"], [3, "variables", "Variable", "many"], [4, "idleSpawns", "ZoneStateIdleSpawnsEntry", "many"]],
  ZoneStateIdleSpawnsEntry: [[1, "key", "string", "one"], [2, "value", "string", "one"]],
  SetZoneVariablesRequest: [[1, "zone", "string", "one"], [2, "variables", "Variable", "many"]],
  SetZoneVariablesResponse: [],
  ChangeStandingRequest: [[1, "zone", "string", "one"], [2, "player", "string", "one"], [3, "give", "Standing", "maybe"], [4, "removeTags", "string", "many"]],
  ChangeStandingResponse: [[1, "standing", "Standing", "maybe"]],
  SetPaceRequest: [[1, "zone", "string", "one"], [2, "pace", "Pace", "maybe"]],
  SetPaceResponse: [],
  StepRequest: [[1, "zone", "string", "one"], [2, "ticks", "uint", "one"]],
  StepResponse: [[1, "tick", "uint", "one"]],
  SpawnRequest: [[1, "zone", "string", "one"], [2, "monster", "string", "one"], [3, "position", "Vec3", "maybe"], [4, "count", "uint", "one"]],
  SpawnResponse: [],
  SetHpRequest: [[1, "zone", "string", "one"], [2, "entityId", "fixed64", "one"], [3, "hp", "uint", "one"]],
  SetHpResponse: [],
  ResetMonsterRequest: [[1, "zone", "string", "one"], [2, "entityId", "fixed64", "one"]],
  ResetMonsterResponse: [],
  SwitchSpawnRequest: [[1, "zone", "string", "one"], [2, "spawn", "string", "one"], [3, "on", "bool", "one"]],
  SwitchSpawnResponse: [],
  IssuePlayerTokenRequest: [[1, "zone", "string", "one"], [2, "player", "string", "one"], [3, "playerClass", "string", "one"]],
  IssuePlayerTokenResponse: [[1, "token", "string", "one"], [2, "player", "string", "one"]],
  OpenInstanceRequest: [[1, "zone", "string", "one"], [2, "party", "string", "many"], [3, "idleSeconds", "uint", "one"], [4, "difficulty", "string", "one"]],
  OpenInstanceResponse: [[1, "zone", "string", "one"], [2, "address", "string", "one"]],
  CloseInstanceRequest: [[1, "zone", "string", "one"]],
  CloseInstanceResponse: [],
  StreamKillsRequest: [[1, "zone", "string", "one"], [2, "after", "KillCursor", "many"], [3, "follow", "bool", "one"], [4, "reportGaps", "bool", "one"]],
  KillCursor: [[1, "zone", "string", "one"], [2, "sequence", "uint", "one"], [3, "killedAtMs", "uint", "one"]],
  StreamKillsResponse: [[1, "kills", "Kill", "many"], [2, "gaps", "KillGap", "many"]],
  KillGap: [[1, "zone", "string", "one"], [2, "first", "uint", "one"], [3, "last", "uint", "one"], [4, "cause", "KillGapCause", "one"]],
  Kill: [[1, "zone", "string", "one"], [2, "sequence", "uint", "one"], [3, "entityId", "fixed64", "one"], [4, "hostId", "fixed64", "one"], [5, "monster", "string", "one"], [6, "spawn", "string", "one"], [7, "credit", "string", "one"], [8, "listed", "string", "many"], [9, "killedAtMs", "uint", "one"], [10, "respawnAtMs", "uint", "one"], [11, "taggedBy", "string", "one"], [12, "contributions", "Contribution", "many"], [13, "encounter", "string", "one"], [14, "win", "bool", "one"]],
  Contribution: [[1, "player", "string", "one"], [2, "damage", "uint", "one"], [3, "healing", "uint", "one"]],
  DescribeZoneRequest: [[1, "zone", "string", "one"]],
  DescribeZoneResponse: [[1, "monsters", "MonsterType", "many"], [2, "spawns", "SpawnRow", "many"], [3, "places", "Place", "many"]],
  Place: [[1, "id", "string", "one"], [2, "shape", "Shape", "maybe"], [3, "slots", "uint", "one"]],
  MonsterType: [[1, "id", "string", "one"], [2, "name", "string", "one"], [3, "level", "uint", "one"]],
  SpawnRow: [[1, "id", "string", "one"], [2, "monster", "string", "one"], [3, "count", "uint", "one"], [4, "centre", "Vec3", "maybe"], [5, "route", "Vec3", "many"]],
  LookRequest: [[1, "zone", "string", "one"], [2, "sinceTick", "uint", "one"]],
  LookResponse: [[1, "status", "ZoneStatus", "maybe"], [2, "tickRate", "uint", "one"], [3, "contentHash", "string", "one"], [4, "markers", "Marker", "many"], [5, "leftOut", "uint", "one"], [6, "kinds", "MarkerKind", "many"], [7, "happenings", "Happening", "many"], [8, "doors", "DoorState", "many"], [9, "offSpawns", "string", "many"], [10, "marks", "Mark", "many"], [11, "state", "ZoneState", "maybe"]],
  Marker: [[1, "id", "fixed64", "one"], [2, "kind", "uint", "one"], [3, "mode", "Mode", "one"], [4, "hp", "uint", "one"], [5, "maxHp", "uint", "one"], [6, "targetId", "fixed64", "one"], [7, "path", "float", "many"], [8, "speed", "float", "one"], [9, "asleep", "bool", "one"], [10, "hidden", "bool", "one"], [11, "sitting", "bool", "one"], [12, "leaderId", "fixed64", "one"], [13, "recruitable", "bool", "one"], [14, "facing", "float", "one"], [15, "cast", "Cast", "maybe"], [16, "resources", "Resource", "many"], [17, "statuses", "Status", "many"], [18, "altitude", "float", "one"], [19, "using", "string", "one"], [20, "suspicious", "bool", "one"], [21, "private", "bool", "one"], [22, "standing", "Standing", "maybe"]],
  MarkerKind: [[1, "role", "Role", "one"], [2, "id", "string", "one"], [3, "name", "string", "one"], [4, "relation", "Relation", "one"], [5, "radius", "float", "one"]],
  Happening: [[1, "event", "Event", "maybe"], [2, "text", "string", "one"]],
};

/** @type {Record<string, string[]>} */
export const ENUMS = {
  Role: ["unspecified", "player", "monster", "summon", "pet", "director"],
  Relation: ["unspecified", "enemy", "neutral", "ally"],
  Mode: ["unspecified", "idle", "fighting", "fleeing", "begging", "returning", "dead"],
  Cause: ["unspecified", "noticed", "attacked", "healed_enemy", "kin_attacked", "kin_fighting", "help_called", "group_engaged", "owner_fights", "threat_passed", "taunted", "fixated", "target_lost", "target_out_of_reach", "hp_below", "fight_time", "listed", "target_beyond", "ally_hp_below", "phase", "summons_below", "cannot_reach", "has_status", "target_has_status", "on_spawn", "on_engage", "on_kill", "on_reset", "on_death", "signal", "hit_by", "hit_from_range", "ready", "target_too_far", "too_far_from_home", "nobody_left", "nobody_in_reach", "unwatched", "spared", "arrived", "return_time_up", "enemy_too_near", "cornered", "flight_over", "struck_while_begging", "held", "recovering", "holding_place", "awaiting_path", "awaiting_referee", "cannot_attack", "compared", "holds", "scripted", "pattern", "graph", "state_time", "held_for", "node_ended", "aborted", "ordered", "recruited", "dismissed", "leader_left", "leader_fights", "first_able", "shared_target", "guards", "awaiting_turn", "group_reset", "under_orders", "in_state", "hit_in_melee", "after", "teleported", "budget_spent", "nowhere_unseen"],
  Removal: ["unspecified", "corpse", "left", "dismissed", "out_of_view", "hidden"],
  Outcome: ["unspecified", "hit", "miss", "block", "immune", "out_of_reach"],
  Refusal: ["unspecified", "malformed", "rate_limited", "try_again", "not_your_entity", "dead", "held", "rooted", "silenced", "busy", "not_a_number", "blocked", "unknown_skill", "on_cooldown", "unknown_target", "wrong_target", "out_of_range", "no_sight_line", "too_many_pets", "in_safe_area", "unknown_door", "locked", "paused"],
  Hosting: ["unspecified", "attached", "away"],
  KillGapCause: ["gap_cause_unspecified", "gap_cause_pruned", "gap_cause_lost", "gap_cause_maybe_lost"],
};
