// The types that the page's modules share. This file is not shipped.

// The engine

/** @typedef {ReturnType<typeof import('./site/engine/engine.js').createEngine>} Engine */
/** @typedef {(...words: string[]) => any} Call A call's name, then its arguments. */
/** @typedef {(words: string[], signal: AbortSignal) => Promise<any>} Count A slow call. */
/** @typedef {Error & { code: string, detail: string }} Refusal */

/**
 * @typedef {object} LoadCause
 * @property {'no-connection' | 'stalled' | 'refused' | 'other-file' | 'damaged'} kind
 * @property {number} [status] The host's, if it refused.
 */

/** @typedef {Error & LoadCause} LoadFailure */

/** @typedef {object} Game An opaque handle of battleship.js. */
/** @typedef {{ rules?: string, opponent?: string, enemyFleet?: string, ownFleet?: string, pastFleets?: string[] }} GameOptions */
/** @typedef {(rules: string, signal: AbortSignal) => Promise<string>} DrawFleet */
/** @typedef {{ grade: number, reason: string }} FleetGrade From 0, the worst hidden, to 2. */
/** @typedef {'player' | 'computer' | 'friend'} Side */
/** @typedef {{ by: Side, cell: string, result: 'miss' | 'hit' | 'sunk' }} Shot */
/** @typedef {[rows: number, cols: number]} Offset */

/**
 * @typedef {object} Rules All that the page may know of some rules.
 * @property {string} name
 * @property {boolean} named Whether it is a name, and not the rules spelled out.
 * @property {string[][]} cells Their names, row by row.
 * @property {number[]} lengths Of the fleet's ships.
 * @property {string[]} shipNames By length.
 * @property {'apart' | 'corners' | 'touching'} touch
 * @property {boolean} fireAgain Whether a hit in a battle earns another shot.
 * @property {boolean} repeats Whether every shot counts, even a second one at a cell.
 * @property {boolean} graded Whether fleets have grades.
 * @property {number[]} levelAims Of Easy, Normal and Hard, where they have been measured.
 */

/** @typedef {{ cols: number, rows: number, lengths: number[], touch: string, turn: string }} RulesParts */

/**
 * @typedef {object} Position What a shooter has seen.
 * @property {string} rules
 * @property {string[]} misses
 * @property {string[]} hits On ships still afloat.
 * @property {string[]} sunk
 * @property {string[]} ruledOut
 */

/**
 * @typedef {object} State All that the engine tells of a game.
 * @property {string} rules
 * @property {string | null} opponent
 * @property {number} shots The player's.
 * @property {string} message The answer to the player's latest shot.
 * @property {Side | null} turn
 * @property {Side | null} winner
 * @property {Shot[]} log
 * @property {Position} enemy
 * @property {Position | null} own
 * @property {string | null} enemyFleet Null until the game is over.
 * @property {string | null} ownFleet
 */

/** @typedef {{ cells: number[][], layouts: number, exact: boolean, best: string | null }} Odds */

/**
 * @typedef {object} Marks The helper's board.
 * @property {Position} position
 * @property {{ cell: string, ways: string[] }[]} wrecks Sunk ships that could lie several ways. They are among the hits.
 */

/**
 * @typedef {object} Entry What typed text adds to the helper's board.
 * @property {string[]} lines
 * @property {number[]} lengths Those that the ship sunk by the last line could have, if the player should be asked.
 * @property {boolean} longer Whether the last line makes a sunk ship longer.
 */

/**
 * @typedef {object} Step One shot of a review.
 * @property {string} cell
 * @property {number} chance
 * @property {number} par The chance that it is measured against.
 * @property {string} better The hard computer's choice, which may be the same cell.
 * @property {number} betterChance
 * @property {number} cost In shots. It is 0 unless the shot is blamed.
 * @property {string} reason For the blame, or for sparing it.
 * @property {boolean} good Whether it was as good as the best, or nearly.
 * @property {boolean} hit
 * @property {Position} position Before the shot.
 * @property {Odds} odds Before the shot.
 */

/** @typedef {{ aim: number, luck: number, costliest: number[], miniBestMean: number }} Summary */
/** @typedef {{ usedOdds?: boolean, usedHint?: boolean, usedGrid?: boolean }} Help */

/**
 * @typedef {object} Dare What a challenge's link holds.
 * @property {string} rules
 * @property {string} fleet
 * @property {number} score To beat, or 0.
 * @property {Help} help That the score was made with.
 * @property {number} [answer] The friend's shots, in a result that is sent back.
 * @property {Help} [answerHelp]
 */

/** @typedef {Required<Dare> & { link: string, code: string }} Challenge With its link, and the code that names its game. */
/** @typedef {{ name: string, shots: string[], help: Help }} Duellist */

/**
 * @typedef {object} Duel All that a duel's link holds. What belongs to a later step is empty.
 * @property {string} code The link's own, which is the latest of the next three.
 * @property {string} invitation
 * @property {string} reply
 * @property {string} result
 * @property {string} rules
 * @property {Duellist} host
 * @property {Duellist} guest
 * @property {string} hunt The save of the guest's game against the host's fleet.
 * @property {string} battle The save of the host's battle.
 */

// What is stored. docs/formats.md tells what the fields mean.

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {string} save
 * @property {boolean} [odds]
 * @property {boolean} [usedOdds]
 * @property {boolean} [usedHint]
 * @property {boolean} [usedGrid]
 * @property {string} [begun]
 * @property {string} [ended]
 * @property {number} [since]
 * @property {string} [link]
 * @property {string[]} [names]
 * @property {string} [name]
 * @property {string} [fleet]
 * @property {boolean} [counted]
 */

/**
 * @typedef {object} Setup
 * @property {string} rules
 * @property {string} [house]
 * @property {string} level
 * @property {Record<string, string[]>} fleets
 * @property {string} [draft]
 * @property {boolean} [draftLeads]
 */

/**
 * @typedef {object} Notes
 * @property {string} rules
 * @property {string} [house]
 * @property {string} letters
 * @property {string[]} lines
 * @property {string[]} cleared
 * @property {string[][]} [earlier]
 */

/** @typedef {{ sound?: boolean, aimFirst?: boolean, debug?: boolean }} Settings */
/** @typedef {{ wins: number, losses: number, best: number | null }} Score */
/** @typedef {{ scores: Record<string, Score>, days: string[], counted: string[] }} Records */
/** @typedef {{ id: string, rules: string, aim?: number, save?: string }} AimedGame */
/** @typedef {Record<string, object>} Slots Values with their versions, by slot. */
/** @typedef {{ name: string, names: string[], first?: { rules: string, fleet: string } }} Friends */
/** @typedef {'mini' | 'battle' | `${'daily' | 'challenge' | 'device' | 'guest' | 'host'}/${string}`} GameSlot */
/** @typedef {'setup' | `hiding/${string}`} SetupSlot */

/**
 * @typedef {{
 *   aims: { games: AimedGame[] },
 *   challenge: { code: string },
 *   expert: { fleets: Record<string, string[]>, latest: string },
 *   friends: Friends,
 *   helper: Notes,
 *   record: Records,
 *   settings: Settings,
 *   'local/taken': { texts: Record<string, string> },
 *   'local/undo': { before: Slots[] },
 * }} OtherSlots
 */

/**
 * @template {string} Name
 * @typedef {Name extends GameSlot ? StoredGame : Name extends SetupSlot ? Setup : Name extends keyof OtherSlots ? OtherSlots[Name] : any} ValueOf
 */

/** @typedef {{ saved?: string, slots: Slots }} Backup */

/**
 * @typedef {object} BackupProblem
 * @property {'too-large' | 'unreadable' | 'other-file' | 'cut-short' | 'damaged' | 'newer' | 'outdated' | 'no-room'} problem
 * @property {string} [slot] The one at fault.
 */

// State

/** @typedef {import('./site/state/shelf.js').Shelf} Shelf */
/** @typedef {import('./site/state/store.js').Store} Store */
/** @typedef {import('./site/state/match.js').Match} Match */
/** @typedef {import('./site/state/practice.js').Practice} Practice */
/** @typedef {{ engine: Engine, store: Store }} Core */
/** @typedef {{ kind: 'damaged' | 'newer' | 'unsaved' | 'saved', slot: string }} Trouble */

/**
 * @typedef {object} Offer A stray value that would replace something of the player's.
 * @property {string} slot
 * @property {boolean} kept Whether it had been set aside, rather than written by an older tab.
 * @property {(accepted: boolean) => void} answer
 */

/**
 * A shot fired in this tab, or elsewhere; the odds turned on or off, or counted; a hint found; anything else.
 * @typedef {'shot' | 'elsewhere' | 'odds' | 'counted' | 'hint' | 'other'} MatchEvent
 */

/**
 * @typedef {object} MatchListener
 * @property {(event: MatchEvent) => void} onChange
 * @property {() => void} onGone Told when the slot no longer holds this game.
 */

/**
 * @typedef {object} Declined Why a shot was not fired.
 * @property {string} code One of the engine's, or `ruled-out`.
 * @property {string} cell Empty if the text named none.
 * @property {string} detail
 */

/** @typedef {'invited' | 'hiding' | 'guest' | 'host' | 'watched'} DuelKind */

/**
 * @typedef {object} ListedGame A game with a friend.
 * @property {DuelKind | 'device' | 'challenge'} kind The family of its slot.
 * @property {string} slot
 * @property {string} place The fragment that opens it.
 * @property {string} rules
 * @property {string[]} names The first seat's and the second's.
 * @property {'you' | 'friend' | 'nobody'} move Whose it is.
 * @property {State} [state]
 * @property {number} [since]
 */

// What screens are handed, and what they report

/** @typedef {import('./site/ui/stage.js').Stage} Stage */
/** @typedef {import('./site/ui/notices.js').Notices} Notices */
/** @typedef {{ title: string, line: string, tone?: 'hot' | 'won' | '' }} Headline */
/** @typedef {{ title: string, line?: string, no: string, yes: string }} Question */
/** @typedef {{ place: string, icon: string, title: string, line: string }} Lead A card that leads to a fragment. */
/** @typedef {Lead & { slot: string, badge: string, urgent: boolean }} GameRow */
/** @typedef {{ label: string, action: () => void }} Choice */
/** @typedef {{ title: string, text: string, link: string }} Shared The title is only for the dialog. */

/**
 * @typedef {object} Picture All that a board shows.
 * @property {'enemy' | 'own'} side
 * @property {string} [name] Between two people, who both have a board to fire at.
 * @property {Rules} rules
 * @property {Position} position
 * @property {string | null} [fleet] Ships to show, sunk or not.
 * @property {string[]} [wrecks] Cells where a ship sank that is not drawn.
 * @property {'any' | 'unmarked'} [takes] The cells that can be chosen, if any.
 * @property {boolean} [transposed]
 * @property {string} [last] The cell of the latest shot.
 * @property {string | null} [hint]
 * @property {string[]} [sighted] Cells that are about to be fired at.
 * @property {string} [selected] A ship or a cell.
 * @property {string[]} [zone] Cells to shade.
 * @property {Odds | null} [odds]
 * @property {boolean} [behind] Whether the odds are those of the position before.
 */

/**
 * @typedef {object} BoardInput What a screen does with a board's input.
 * @property {(cell: string, by: 'touch' | 'mouse' | 'key') => void} [pick]
 * @property {(cell: string) => void} [move] Told when the keys go to another cell.
 * @property {(key: string, cell: string) => boolean} [key] True if it used the key.
 */

/**
 * @typedef {object} GameView
 * @property {Rules} rules
 * @property {State} state
 * @property {boolean} [showsOdds]
 * @property {Odds | null} [odds]
 * @property {boolean} [counted] Whether the odds are up to date.
 * @property {string | null} [hint]
 * @property {boolean} [aimFirst]
 * @property {string} [opening] The title before the first shot.
 * @property {string} [caption] What stands by the rules' name, if not the computer's level.
 * @property {boolean} [front] Whether it is the front page.
 * @property {string} [foe] Who fires back, if not the computer.
 * @property {string[]} [names] Of two people who both watch this screen.
 * @property {boolean} [watching] Whether it is a replay.
 * @property {string} [grid] The hidden grid: empty while it is closed, and missing where it is not offered.
 * @property {{ date: string, latest: string }} [days] Where another day can be chosen.
 * @property {Lead[]} [leads]
 * @property {Ending} [ending]
 */

/**
 * @typedef {object} Ending
 * @property {boolean} won
 * @property {Choice[]} choices
 * @property {string} [title] In place of who won.
 * @property {string} [remark]
 * @property {string} [record]
 * @property {string} [aims] In the player's latest unaided games.
 * @property {string} [noticed] By the expert.
 * @property {Choice} [forget] Makes the expert forget.
 */

/**
 * @typedef {object} PlayActions
 * @property {(cell: string) => Declined | undefined} [fire]
 * @property {() => void} [toggleOdds]
 * @property {() => void} [hint]
 * @property {() => void} [toggleGrid]
 * @property {() => void} [restart]
 * @property {() => void} [skip]
 * @property {(date: string) => void} [openDay]
 */

/** @typedef {{ title: string, start: string, note?: string }} ArrangeLines */

/**
 * @typedef {object} ArrangeView
 * @property {Rules} rules
 * @property {Setup} setup
 * @property {string} fleet
 * @property {boolean} canUndo
 * @property {ArrangeLines} lines
 * @property {('level' | 'rules' | 'name' | 'challenge')[]} asks What the screen offers beside the fleet.
 * @property {string} name The player's.
 * @property {FleetGrade | null} grade
 * @property {Choice} [forget] Makes the expert forget, if it remembers anything.
 */

/**
 * @typedef {object} ArrangeActions A move returns why not, if it is refused.
 * @property {(choice: { rules?: string, house?: string }) => void} choose
 * @property {(cell: string, by: Offset) => string | undefined} move
 * @property {(cell: string) => string | undefined} turn
 * @property {(fleet: string) => void} putBack
 * @property {(ship: string) => string[]} zoneOf
 * @property {() => void} shuffle
 * @property {() => void} hideWell
 * @property {() => void} undo
 * @property {(draft: string) => void} type
 * @property {() => void} place
 * @property {() => void} start
 * @property {() => void} challenge
 * @property {(name: string) => void} rename
 */

/**
 * @typedef {object} ReviewView
 * @property {(Step | undefined)[]} steps
 * @property {number} current
 * @property {Summary | null} summary
 * @property {string} rival What the score can be compared with.
 * @property {string} [name] Of the one who fired, if not the player.
 * @property {string | null} opponent
 * @property {FleetGrade | null} ownGrade
 * @property {(number | undefined)[]} aims In the player's latest unaided games.
 */

/** @typedef {{ goTo: (n: number) => void, practise: () => void, back: () => void }} ReviewActions */

/**
 * @typedef {object} HelperView
 * @property {Rules} rules
 * @property {Notes} notes
 * @property {Position} position
 * @property {Marks['wrecks']} wrecks
 * @property {Odds | null} odds
 * @property {boolean} counting
 * @property {string} problem Why no fleet fits, if none does.
 * @property {string} [selected] The cell to mark in place of the best shot.
 * @property {string} [refused] Why the last line was not read.
 * @property {HelperQuestion} [question]
 */

/** @typedef {Headline & { answers: [label: string, action: () => void][] }} HelperQuestion */

/**
 * @typedef {object} HelperActions
 * @property {(cell: string) => void} select
 * @property {(typed: string) => boolean} mark True if the line could be read.
 * @property {(cell: string) => void} toggle Selects a cell, or lets it go.
 * @property {() => void} undo
 * @property {() => void} clear
 * @property {(choice: { rules?: string, house?: string }) => void} choose
 */

/**
 * @typedef {object} MoreActions
 * @property {(change: Settings) => void} change
 * @property {() => void} save
 * @property {(file: File) => void} restore
 * @property {() => void} undo
 */

// Modes

/**
 * @typedef {object} App What every mode is handed.
 * @property {Engine} engine
 * @property {Store} store
 * @property {Stage} stage
 * @property {Notices} notices
 * @property {import('./site/ui/sound.js').Speaker} speaker
 * @property {() => AbortSignal} reopen Closes the screen, and opens what the address and storage now call for.
 * @property {(reason?: string, place?: string) => void} turnBack Leaves an address that leads nowhere, for the front page or another.
 */

/** @typedef {(app: App, signal: AbortSignal) => void} Mode Opens a tab until the signal aborts. */

/**
 * @typedef {object} GameMode What a mode adds to the playing of a game.
 * @property {GameSlot} slot
 * @property {string} [place] A fragment that always leads to this game, where the tab's own does not.
 * @property {string} [opening]
 * @property {string} [caption]
 * @property {boolean} [front]
 * @property {string} [foe]
 * @property {string[]} [names]
 * @property {(match: Match, usual: UsualChoices) => Partial<Ending> & { choices: Choice[], streak?: number }} ending
 * @property {(match: Match) => void} [restart]
 * @property {() => GameView['days']} [days]
 * @property {(date: string) => void} [openDay]
 * @property {(match: Match) => Lead[]} [leads]
 * @property {{ isOpen: () => boolean, toggle: () => void }} [grid] The hidden grid.
 */

/** @typedef {{ again: Choice, review: Choice, challenge: Choice, reviewOf: (side: Side) => void }} UsualChoices */
/** @typedef {{ rules: string, level: string, fleet: string, name: string }} Arranged */

/**
 * @typedef {object} ArrangeMode What a fleet is being arranged for.
 * @property {SetupSlot} slot
 * @property {ArrangeLines} lines
 * @property {ArrangeView['asks']} asks
 * @property {(arranged: Arranged) => void} start
 * @property {(arranged: Arranged) => void} [challenge]
 */
