CREATE TABLE `companies` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`number` integer NOT NULL,
	`rank` integer NOT NULL,
	`highest` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `companies_by_number` ON `companies` (`server_id`,`world`,`number`);--> statement-breakpoint
CREATE TABLE `credits` (
	`front_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`race` text,
	`credit` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`front_id`, `player_id`),
	FOREIGN KEY (`front_id`) REFERENCES `fronts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `credits_by_player` ON `credits` (`player_id`);--> statement-breakpoint
CREATE TABLE `seats` (
	`player_id` integer NOT NULL,
	`world` text NOT NULL,
	`company_id` integer,
	`day` integer DEFAULT 0 NOT NULL,
	`path` text,
	`relics` text,
	PRIMARY KEY(`player_id`, `world`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `seats_by_company` ON `seats` (`company_id`,`day`);--> statement-breakpoint
CREATE TABLE `sieges` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`front_id` integer NOT NULL,
	`company_id` integer NOT NULL,
	`siege` text NOT NULL,
	`flag` text,
	`flagged_by` integer,
	FOREIGN KEY (`front_id`) REFERENCES `fronts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`flagged_by`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sieges_by_front` ON `sieges` (`front_id`,`company_id`);--> statement-breakpoint
CREATE INDEX `sieges_by_company` ON `sieges` (`company_id`);--> statement-breakpoint
CREATE INDEX `sieges_by_flagger` ON `sieges` (`flagged_by`);--> statement-breakpoint
CREATE TABLE `sorties` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`siege_id` integer NOT NULL,
	`player_id` integer,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`day` integer NOT NULL,
	`hold` text NOT NULL,
	`race` text,
	`outcome` text NOT NULL,
	`damage` integer DEFAULT 0 NOT NULL,
	`took_hold` integer DEFAULT false NOT NULL,
	`given_back` integer DEFAULT false NOT NULL,
	`leaving` text,
	`taken_by` integer,
	`version` integer DEFAULT 0 NOT NULL,
	`fight` text,
	`payout` text,
	FOREIGN KEY (`siege_id`) REFERENCES `sieges`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`taken_by`) REFERENCES `sorties`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `sorties_by_siege` ON `sorties` (`siege_id`);--> statement-breakpoint
CREATE INDEX `sorties_by_player` ON `sorties` (`player_id`,`world`);--> statement-breakpoint
CREATE INDEX `sorties_by_outcome` ON `sorties` (`server_id`,`outcome`);--> statement-breakpoint
CREATE INDEX `sorties_by_taker` ON `sorties` (`taken_by`);--> statement-breakpoint
INSERT INTO `credits` (`front_id`, `player_id`, `race`, `credit`, `at`)
SELECT `front_id`, `player_id`, max(`race`), sum(`scored`), max(`id`) FROM `deeds` WHERE `player_id` IS NOT NULL GROUP BY 1, 2;--> statement-breakpoint
DROP TABLE `deeds`;--> statement-breakpoint
ALTER TABLE `finds` ADD `relics` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
UPDATE `finds` SET `relics` = iif(`first` = `second`, json_array(`first`), json_array(`first`, `second`));--> statement-breakpoint
ALTER TABLE `finds` DROP COLUMN `first`;--> statement-breakpoint
ALTER TABLE `finds` DROP COLUMN `second`;--> statement-breakpoint
ALTER TABLE `fronts` ADD `story` text;--> statement-breakpoint
ALTER TABLE `fronts` ADD `held` integer DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE `fronts` SET `held` = `points` >= `target`;--> statement-breakpoint
ALTER TABLE `fronts` DROP COLUMN `target`;--> statement-breakpoint
ALTER TABLE `fronts` DROP COLUMN `share`;--> statement-breakpoint
ALTER TABLE `fronts` DROP COLUMN `points`;--> statement-breakpoint
UPDATE `descents` SET `payout` = json_remove(`payout`, '$.front') WHERE `payout` IS NOT NULL;--> statement-breakpoint
DELETE FROM `messages` WHERE `notice` ->> 'key' IN ('find-early', 'finds-open');--> statement-breakpoint
-- step: bars-of-0.2
