# What search knows of the language.
book:
  # Words that ask the question, and say nothing of its subject.
  search-small-words: >-
    a about actually after again all allowed already also am an and another any anyone anything are aren as at be because
    been before being between both but by can cannot could d did didn do does doesn doing don during each else
    even ever exactly explain explained for from get gets getting give given go goes going got guy had handle happen
    happened happens has have having he her here him his how i if in into is isn it its just know let like ll m
    make making many may me mean meaning means mechanic mechanics might much must my need needed needs no not now of off on
    once only or other our over own please possible re really rule rules s same she should so some somebody
    someone something people person still such t take takes than that the their them then there these they thing things this
    those to too up us use used uses using ve versus very vs want was way we were what whats when where whether
    which while who whom whose why will with without work worked works would you your
  # Words that players use for one another. Each group ends with a semicolon.
  search-synonyms: >-
    tie, tied, tiebreaker, draw, equal, stalemate, same number, same result, same score, same value;
    damage, harm, wound, injury, injured, hurt;
    hit points, hp, health, life, life points, stamina, vitality, endurance;
    heal, recover, recovery, regain, restore, rest, mend, cure, get back, come back, refresh, recharge, reset;
    death, i die, you die, hero die, character die, dead, dying, killed, kill, knocked out, down, downed, unconscious, defeated, ko, zero, 0;
    win, victory, winner; lose, defeat, loser; end, over, finish, stop;
    attack, hit, strike, punch, shoot; defend, defence, defense, block, dodge, parry, protect;
    fight, combat, battle, conflict, brawl, duel;
    initiative, turn order, goes first, go first, acts first, act first, starts;
    round, turn; simultaneous, same time;
    help, assist, aid, support, teamwork, cooperate;
    relationship, relation, bond, loved one, girlfriend, boyfriend, partner;
    target, enemy, victim;
    ally, friend, teammate, team;
    enemy, opponent, foe, villain, monster, npc, adversary, bad guy, boss;
    minion, mook, henchman, goon, thug, minor character;
    game master, gm, dm, gamemaster, referee, narrator, storyteller;
    character, hero, pc;
    character creation, create, creation, chargen, build, generate, make a character, make a hero, new character, new hero;
    pregen, pregenerated, premade, ready made, gallery;
    attribute, stat, characteristic, ability score; skill, ability, talent; power, superpower;
    test, check, skill check; success, succeed, pass; failure, fail, miss;
    critical, crit, exploding, explode; fumble, botch; difficulty, dc, target number, hard;
    reroll, roll again; die, dice; extra, additional, bonus, more, spare, left over, leftover;
    penalty, malus, handicap; weakness, flaw, disadvantage; strength, advantage;
    odds, chance, probability, likely, likelihood, percent, statistics;
    earn, gain, obtain; spend, pay, cost; maximum, max, limit, cap, most; minimum, min, least;
    several, multiple, group, crowd, gang up, outnumbered, more than one; twice, two times, double;
    combine, combo, stack, add up, together; change, switch, swap; choose, pick, select, decide;
    late, latecomer, join, arrive, enter, jump in, jump into, step in, come in, midway, reinforcement; flee, escape, retreat, run away; surrender, give up, concede;
    experience, xp, level up, advancement; equipment, gear, item, inventory;
    ammo, ammunition; persuade, convince, argue, argument, negotiate, intimidate, social;
    opposed, contest, compare; unmatched, unpaired, left over, leftover, excess;
    keep, carry over, persist, remain; best, strongest, highest, biggest; worst, weakest, lowest, smallest;
    distance, how far, far away; speed, how fast;
    armour, armor; adventure, scenario, session; print, download, pdf;
    quick reference, summary, cheat sheet, crib, overview, recap, gm screen; example, sample, walkthrough;
    table, dice roller, roller, play online, tracker; author, credits, wrote, designer, who made;
    1, one; 2, two; 3, three; 4, four; 5, five; 6, six, 6s;
  # Subjects that games have or lack. They are never taken for a slip, and a question about one that the game
  # lacks finds nothing.
  search-topics: >-
    alchemy alignment armor armour arrow bard carrying chase class cleric climbing coin concentration crafting curse
    darkvision demon disease distance dragon drowning druid dungeon dwarf elf elves encumbrance exhaustion experience
    falling familiar feat firearm flanking flee gnome goblin gold grapple grappling gun hacking horse hunger
    inspiration inventory language level loot madness magic mana money morale mount movement multiclass orc paladin poison potion
    psionics race ranger ritual rogue sanity saving scroll shield sorcerer spell spellcasting starship stealth stress
    surprise swimming sword trap treasure troll undead vampire vehicle wand warlock weapon werewolf wizard xp zombie
