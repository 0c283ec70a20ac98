ALTER TABLE `heroes` DROP COLUMN `drift`;
--> statement-breakpoint
ALTER TABLE `heroes` ADD `format` integer DEFAULT 1 NOT NULL;
