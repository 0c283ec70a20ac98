ALTER TABLE `heroes` DROP COLUMN `drift`;
--> statement-breakpoint
ALTER TABLE `listings` ADD `kind` text DEFAULT 'listing' NOT NULL;
--> statement-breakpoint
ALTER TABLE `listings` ADD `wanted` text;
--> statement-breakpoint
ALTER TABLE `heroes` ADD `format` integer DEFAULT 1 NOT NULL;
--> statement-breakpoint
ALTER TABLE `heroes` ADD `joined_at` integer;
--> statement-breakpoint
ALTER TABLE `heroes` ADD `moved_at` integer DEFAULT 0 NOT NULL;
--> statement-breakpoint
ALTER TABLE `duels` ADD `even` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `heap_games` ADD `dealt` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `heap_games` ADD `puzzle` integer;
--> statement-breakpoint
ALTER TABLE `heap_games` ADD `day` integer;
--> statement-breakpoint
ALTER TABLE `heap_games` ADD `ranked` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `raiders` ADD `paid_tiers` text DEFAULT '[1]' NOT NULL;
--> statement-breakpoint
ALTER TABLE `raiders` ADD `gone` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `raids` ADD `tier` integer DEFAULT 1 NOT NULL;
--> statement-breakpoint
ALTER TABLE `players` ADD `private` integer;
--> statement-breakpoint
ALTER TABLE `players` ADD `has_tidings` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `servers` ADD `private` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `servers` ADD `secret` text;
--> statement-breakpoint
ALTER TABLE `servers` ADD `account_age` integer DEFAULT 0 NOT NULL;
--> statement-breakpoint
ALTER TABLE `servers` ADD `hidden_worlds` text DEFAULT '[]' NOT NULL;
--> statement-breakpoint
CREATE TABLE `achievements` (
	`player_id` integer NOT NULL,
	`world` text NOT NULL,
	`achievement` text NOT NULL,
	`at` integer NOT NULL,
	`is_first` integer DEFAULT false NOT NULL,
	`told` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`player_id`, `world`, `achievement`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `achievements_firsts` ON `achievements` (`at`) WHERE is_first;
--> statement-breakpoint
CREATE TABLE `add_ons` (
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`id` text NOT NULL,
	`digest` text,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`checksum` text NOT NULL,
	`file` text NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`server_id`, `id`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`digest`) REFERENCES `world_bases`(`digest`) ON UPDATE no action ON DELETE no action
);

--> statement-breakpoint
CREATE INDEX `add_ons_by_base` ON `add_ons` (`digest`);
--> statement-breakpoint
CREATE TABLE `world_bases` (
	`digest` text PRIMARY KEY NOT NULL,
	`data` text NOT NULL
);

--> statement-breakpoint
CREATE TABLE `admin_log` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` text NOT NULL,
	`digest` text NOT NULL,
	`player_id` integer,
	`command` text NOT NULL,
	`target_id` integer,
	`details` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`target_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);

--> statement-breakpoint
CREATE INDEX `admin_log_by_account` ON `admin_log` (`server_id`,`digest`);
--> statement-breakpoint
CREATE INDEX `admin_log_by_player` ON `admin_log` (`player_id`);
--> statement-breakpoint
CREATE INDEX `admin_log_by_target` ON `admin_log` (`target_id`);
--> statement-breakpoint
CREATE TABLE `reports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`digest` text NOT NULL,
	`player_id` integer,
	`reporter_id` integer NOT NULL,
	`reason` text,
	`letter` text,
	`message_id` integer,
	`open` integer DEFAULT true NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`reporter_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `reports_by_account` ON `reports` (`server_id`,`digest`);
--> statement-breakpoint
CREATE INDEX `reports_by_player` ON `reports` (`player_id`);
--> statement-breakpoint
CREATE INDEX `reports_by_reporter` ON `reports` (`reporter_id`);
--> statement-breakpoint
CREATE TABLE `sanctions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`digest` text NOT NULL,
	`player_id` integer,
	`kind` text NOT NULL,
	`reason` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);

--> statement-breakpoint
CREATE UNIQUE INDEX `sanctions_by_account` ON `sanctions` (`server_id`,`digest`,`kind`);
--> statement-breakpoint
CREATE INDEX `sanctions_by_player` ON `sanctions` (`player_id`);
--> statement-breakpoint
CREATE TABLE `deep_records` (
	`hero_id` integer PRIMARY KEY NOT NULL,
	`player_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`floor` integer NOT NULL,
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `deep_records_by_floor` ON `deep_records` (`server_id`,`world`,"floor" desc);
--> statement-breakpoint
CREATE INDEX `deep_records_by_player` ON `deep_records` (`player_id`);
--> statement-breakpoint
CREATE TABLE `descents` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`kind` text NOT NULL,
	`day` integer NOT NULL,
	`seed` integer NOT NULL,
	`ranked` integer NOT NULL,
	`race` text,
	`depth` integer NOT NULL,
	`rounds` integer NOT NULL,
	`health` integer NOT NULL,
	`finished` integer DEFAULT false NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`run` text,
	`choices` text DEFAULT '[]' NOT NULL,
	`reward` text NOT NULL,
	`payout` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `descents_by_player` ON `descents` (`player_id`,`finished`);
--> statement-breakpoint
CREATE INDEX `descents_by_day` ON `descents` (`server_id`,`world`,`day`);
--> statement-breakpoint
CREATE INDEX `descents_by_age` ON `descents` (`at`);
--> statement-breakpoint
CREATE TABLE `mentions` (
	`hero_id` integer PRIMARY KEY NOT NULL,
	`things` text NOT NULL,
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE TABLE `finds` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` integer NOT NULL,
	`world` text NOT NULL,
	`key` text NOT NULL,
	`first` text NOT NULL,
	`second` text NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `finds_by_player` ON `finds` (`player_id`,`world`);
--> statement-breakpoint
CREATE TABLE `heap_dailies` (
	`player_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`day` integer NOT NULL,
	`started_at` integer NOT NULL,
	`seconds` integer,
	PRIMARY KEY(`player_id`, `day`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `heap_dailies_by_day` ON `heap_dailies` (`server_id`,`day`);
--> statement-breakpoint
CREATE TABLE `heap_records` (
	`player_id` integer PRIMARY KEY NOT NULL,
	`server_id` text NOT NULL,
	`points` integer DEFAULT 0 NOT NULL,
	`solved` text DEFAULT '[]' NOT NULL,
	`dailies_solved` integer DEFAULT 0 NOT NULL,
	`daily_streak` integer DEFAULT 0 NOT NULL,
	`best_daily_streak` integer DEFAULT 0 NOT NULL,
	`last_solved_day` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `heap_records_by_points` ON `heap_records` (`server_id`,"points" desc);
--> statement-breakpoint
CREATE INDEX `heap_records_by_streak` ON `heap_records` (`server_id`,"best_daily_streak" desc,"dailies_solved" desc);
--> statement-breakpoint
CREATE TABLE `tallies` (
	`player_id` integer NOT NULL,
	`world` text NOT NULL,
	`name` text NOT NULL,
	`value` integer NOT NULL,
	PRIMARY KEY(`player_id`, `world`, `name`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE TABLE `titles` (
	`player_id` integer NOT NULL,
	`world` text NOT NULL,
	`title` text NOT NULL,
	`at` integer NOT NULL,
	`worn` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`player_id`, `world`, `title`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE TABLE `jobs` (
	`server_id` text NOT NULL,
	`name` text NOT NULL,
	`due_at` integer NOT NULL,
	PRIMARY KEY(`server_id`, `name`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `jobs_by_time` ON `jobs` (`due_at`);
--> statement-breakpoint
CREATE TABLE `escrow` (
	`hero_id` integer NOT NULL,
	`item` text NOT NULL,
	`amount` integer NOT NULL,
	PRIMARY KEY(`hero_id`, `item`),
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE TABLE `erased_claims` (
	`server_id` text NOT NULL,
	`digest` text NOT NULL,
	`what` text NOT NULL,
	`day` integer,
	`erased_at` integer NOT NULL,
	PRIMARY KEY(`server_id`, `digest`, `what`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE TABLE `world_headings` (
	`revision` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	FOREIGN KEY (`revision`) REFERENCES `worlds`(`revision`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE TABLE `news_channels` (
	`server_id` text PRIMARY KEY NOT NULL,
	`channel` text NOT NULL,
	`admin_id` integer,
	`status` text NOT NULL,
	`day` integer NOT NULL,
	`due_at` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`admin_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);

--> statement-breakpoint
CREATE INDEX `news_channels_due` ON `news_channels` (`due_at`) WHERE status = 'on';
--> statement-breakpoint
CREATE INDEX `news_channels_by_admin` ON `news_channels` (`admin_id`);
--> statement-breakpoint
CREATE TABLE `enshrined` (
	`player_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`relic` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `world`, `relic`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `enshrined_by_world` ON `enshrined` (`server_id`,`world`);
--> statement-breakpoint
CREATE TABLE `veins` (
	`player_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`family` text NOT NULL,
	`season` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `world`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `veins_by_world` ON `veins` (`server_id`,`world`);
--> statement-breakpoint
CREATE TABLE `achievement_roles` (
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`achievement` text NOT NULL,
	`role` text NOT NULL,
	`name` text NOT NULL,
	`refused` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`server_id`, `world`, `achievement`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE TABLE `roles_owed` (
	`player_id` integer NOT NULL,
	`role` text NOT NULL,
	`due_at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `role`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `roles_owed_by_time` ON `roles_owed` (`due_at`);
--> statement-breakpoint
CREATE TABLE `deeds` (
	`id` integer PRIMARY KEY NOT NULL,
	`front_id` integer NOT NULL,
	`player_id` integer,
	`race` text,
	`day` integer NOT NULL,
	`kind` text NOT NULL,
	`subject` text NOT NULL,
	`worth` integer NOT NULL,
	`scored` integer NOT NULL,
	`counted` integer NOT NULL,
	FOREIGN KEY (`front_id`) REFERENCES `fronts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);

--> statement-breakpoint
CREATE INDEX `deeds_by_front` ON `deeds` (`front_id`,`player_id`);
--> statement-breakpoint
CREATE INDEX `deeds_by_player` ON `deeds` (`player_id`);
--> statement-breakpoint
CREATE TABLE `fronts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`week` integer NOT NULL,
	`target` integer NOT NULL,
	`share` integer,
	`points` integer DEFAULT 0 NOT NULL,
	`days` text DEFAULT '[]' NOT NULL,
	`settled` integer DEFAULT false NOT NULL,
	`banner` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE UNIQUE INDEX `fronts_by_week` ON `fronts` (`server_id`,`world`,`week`);
--> statement-breakpoint
CREATE TABLE `seasons` (
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`season` integer NOT NULL,
	`held` integer NOT NULL,
	`people` text,
	`champion_id` integer,
	PRIMARY KEY(`server_id`, `world`, `season`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`champion_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);

--> statement-breakpoint
CREATE INDEX `seasons_by_champion` ON `seasons` (`champion_id`);
--> statement-breakpoint
DROP INDEX `listings_by_market`;
--> statement-breakpoint
CREATE INDEX `listings_by_market` ON `listings` (`server_id`,`world`,`item`,`kind`,`price`,`id`,`hero_id`,`seller`,`count`,`at`,`wanted`);
--> statement-breakpoint
CREATE INDEX `heroes_by_place` ON `heroes` (`server_id`,`world`,`location`,`moved_at`);
--> statement-breakpoint
CREATE INDEX `ledger_arrivals` ON `ledger` (`hero_id`,`arrival`) WHERE arrival is not null;
--> statement-breakpoint
INSERT INTO `escrow` SELECT `hero_id`, `item`, sum(`count`) FROM `listings` GROUP BY 1, 2;
